#include "base/values.hpp"

#include "base/error.hpp"
#include "tests/support/catch.hpp"

namespace outflank::test {

TEST_CASE("a number may have one sign and blanks around it, and nothing else") {
    CHECK(parse_integer(" +5\t", -9, 9) == 5);
    CHECK(parse_integer("-5", -9, 9) == -5);
    CHECK(parse_decimal(" -0.5 ", -9, 9) == -0.5);
    for (const char* const text : {"", "+-5", "--5", "5 5", "5x", "nan", "inf", "10"}) {
        CHECK_THROWS_AS(parse_integer(text, -9, 9), Error);
        CHECK_THROWS_AS(parse_decimal(text, -9, 9), Error);
    }
}

}  // namespace outflank::test
