#include "base/line_reader.hpp"

#include <vector>

#include "base/random.hpp"
#include "tests/support/catch.hpp"

namespace outflank::test {

TEST_CASE("lines are the same however their bytes arrive") {
    const std::string text = "\xef\xbb\xbfone\r\n\ntwo three four five six\n12345678\nlast";
    Random random{1};
    for (int round = 0; round < 200; ++round) {
        std::string_view rest = text;
        const auto source = [&]() -> std::optional<std::string> {
            if (random.between(0, 3) == 0) return std::nullopt;
            std::string piece{rest.substr(0, random.between(1, 12))};
            rest.remove_prefix(piece.size());
            return piece;
        };
        LineReader reader{8};
        std::vector<std::string> lines;
        for (int attempt = 0; attempt < 100; ++attempt) {
            const std::optional<InputLine> line = reader.next(source);
            if (!line) continue;
            lines.push_back(line->text + (line->has_line_break && !line->too_long ? "/" : ""));
            if (line->too_long) lines.back() += "...";
        }
        REQUIRE(lines == std::vector<std::string>{"one/", "/", "two thre...", "12345678/", "last"});
        REQUIRE(reader.offset() == text.size());
    }
}

}  // namespace outflank::test
