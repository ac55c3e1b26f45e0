#include <cstddef>
#include <cstdint>

#include "tests/fuzz/books.hpp"
#include "tests/fuzz/parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    outflank::fuzz::OUTFLANK_FUZZ_CHECK(OUTFLANK_FUZZ_PARSER,
                                        {reinterpret_cast<const char*>(data), size});
    return 0;
}
