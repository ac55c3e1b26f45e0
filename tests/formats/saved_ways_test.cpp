// However a sample is saved, it reads as the clean one.
#include <functional>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::saved_ways {
namespace {

using Saving = std::function<std::string(const std::string&)>;

Saving with_breaks(const std::string& line_break) {
    return [line_break](const std::string& text) {
        std::string saved;
        for (const std::string& line : lines_of(text)) saved += line + line_break;
        return saved;
    };
}

Saving after(const std::string& start) {
    return [start](const std::string& text) { return start + text; };
}

Saving in_utf16(const std::string& mark, bool big_endian) {
    return [=](const std::string& text) {
        std::string saved = mark;
        for (const char32_t code : characters_of(text)) {
            saved += static_cast<char>(big_endian ? code >> 8 : code);
            saved += static_cast<char>(big_endian ? code : code >> 8);
        }
        return saved;
    };
}

std::string all_contents(const Reading& reading) {
    std::string contents;
    for (const formats::Record& record : reading.records) contents += contents_of(record) + '\n';
    for (const std::string& refusal : reading.refusals) contents += refusal + '\n';
    return contents;
}

const auto& sample_names() {
    static const std::vector<std::string> names{
        "board/problems.obf",     "board/start.pos",   "board/alphabets.txt",
        "diagram/labelled.txt",   "diagram/discs.txt", "transcript/list.txt",
        "transcript/message.txt", "ggf/archive.ggf",   "sgf/styles.sgf",
        "pgn/games.pgn",          "json/games.json",   "link/links.txt"};
    return names;
}

}  // namespace

TEST_CASE("Encodings, line ends, blank lines and titles change nothing", "[formats]") {
    const std::vector<std::pair<std::string, Saving>> ways{
        {"byte-order mark", after("\xef\xbb\xbf")},
        {"UTF-16 LE", in_utf16("\xff\xfe", false)},
        {"UTF-16 BE", in_utf16("\xfe\xff", true)},
        {"UTF-16 with no mark", in_utf16("", false)},
        {"CR LF", with_breaks("\r\n")},
        {"CR", with_breaks("\r")},
        {"blank lines", with_breaks("\n\n")},
        {"blanks around lines", with_breaks(" \t\n  ")},
        {"title", after("My games, spring 2024\n---------------------\n\n")},
        {"short title", after("Problems\n--------\n")},
        {"no last newline",
         [](const std::string& text) { return text.substr(0, text.size() - 1); }},
        {"Latin-1", [](const std::string& text) {
             const std::string saved = to_latin1(text);
             return to_utf8(saved) == text ? saved : text;
         }}};
    for (const std::string& name : sample_names()) {
        const std::string text = sample_text(name);
        const Reading clean{text};
        CAPTURE(name);
        CAPTURE(clean.refusals);
        REQUIRE(clean.refusals.empty());
        for (const auto& [way, save] : ways) {
            CAPTURE(way);
            CHECK(all_contents(Reading{save(text)}) == all_contents(clean));
        }
    }
}

TEST_CASE("Letter case changes no game", "[formats]") {
    for (const std::string& name : sample_names()) {
        // In a FEN the case is the colour.
        std::string text = sample_text(name);
        text.resize(std::min(text.size(), text.find("[FEN")));
        const Reading clean{text};
        for (const std::string& changed : {lower_case(text), upper_case(text)}) {
            CAPTURE(changed);
            const Reading reading{changed};
            CAPTURE(reading.refusals);
            CHECK(reading.refusals.empty());
            REQUIRE(reading.records.size() == clean.records.size());
            for (std::size_t i = 0; i < clean.records.size(); ++i) {
                CHECK(reading.records[i].game.position() == clean.records[i].game.position());
                CHECK(reading.records[i].result == clean.records[i].result);
            }
        }
    }
}

TEST_CASE("A terminal's colours and numbers in quotes change nothing", "[formats]") {
    CHECK(
        formats::parse_record("\x1b[1;32m" + start_cells() + "\x1b[0m O").game.position().side() ==
        Colour::White);
    CHECK(formats::parse_record(R"({"position":{"moves":[{"m":"f5","t":"500"}]}})")
              .notes.at(0)
              .time == Seconds{0.5});
}

TEST_CASE("A character or a line break may straddle two blocks of a file", "[formats]") {
    const TemporaryFolder folder;
    const std::string game = "[Black \"é€\"]\r\n1. f5 *\r\n";
    for (std::size_t shift = 8; shift < game.size(); ++shift) {
        const std::string text = std::string((1 << 16) - shift, ' ') + game + "f5";
        const Reading reading{formats::Reader::open(folder.write("games", text))};
        REQUIRE(reading.records.size() == 2);
        CHECK(reading.records[0].players.black == "é€");
        CHECK(reading.records[1].place.line == 3);
    }
}

TEST_CASE("Text is made safe for each place that it is written to", "[formats]") {
    CHECK(printable("a\x1b[2J\n\xc2\x9b\xe9") == "a?[2J ?é");
    CHECK(json_line("</script>\"\\\n\xe2\x80\xae\xe2\x80\xac") ==
          R"("\u003c/script>\"\\\n\u202e\u202c")"
          "\n");
    CHECK(xml_text("<a b='&'>\"") == "&lt;a b=&#39;&amp;&#39;&gt;&quot;");
}

}  // namespace outflank::test::saved_ways
