// GGF, SGF, PGN, JSON and WTHOR.
#include "formats/lines/transcript.hpp"
#include "formats/source/limits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::game_formats {
namespace {

using formats::GameResult;
using formats::Record;
using formats::transcript_of;
namespace tags = formats::tags;

std::vector<Record> sample_games(const std::string& name, std::size_t count) {
    Reading reading{formats::Reader::open(data_file("formats/" + name))};
    CAPTURE(reading.refusals);
    REQUIRE(reading.refusals.empty());
    REQUIRE(reading.records.size() == count);
    return reading.records;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    while (whole.size() < text.size() * times) whole += text;
    return whole;
}

}  // namespace

TEST_CASE("GGF gives players, dates, notes, komi, starts and rules", "[formats]") {
    const std::vector<Record> games = sample_games("ggf/archive.ggf", 3);
    CHECK(games[0].players == ByColour<std::string>{"Joueur é", "Engine B"});
    CHECK(games[0].date == "2003-12-15");
    CHECK(games[0].tag(tags::kTime) == "12:33:18 MST");
    CHECK(transcript_of(games[0].game) == "e6f4e3f6g5d6e7f5c5");
    CHECK(games[0].notes.at(1) == formats::MoveNote{-1.25, Seconds{62}});
    CHECK(games[0].result == GameResult::by_margin(kWipeOut));
    CHECK(games[1].date == "2000-01-08");
    CHECK(games[1].game.start() == game_from("f5").position());
    CHECK(games[1].tag(tags::kTermination) == tags::kOutOfTime);
    CHECK(games[2].game.position() == game_from("e3d3", Rules::Cascade).position());
    CHECK(!games[2].result);
}

TEST_CASE("SGF gives the main line, in either spelling of squares", "[formats]") {
    const std::vector<Record> games = sample_games("sgf/styles.sgf", 2);
    CHECK(games[0].players.white == "Engine ]B");
    CHECK(transcript_of(games[0].game) == "f5d6c3");
    CHECK(games[0].notes.at(0) == formats::MoveNote{0.5, {}, "A comment"});
    CHECK(games[0].result == GameResult{.winner = Colour::White});
    CHECK(games[0].tag(tags::kTermination) == tags::kResigned);
    const Position after_pass = game_from("d3c3b3b2f5a3a1c1f6").position();
    CHECK(games[1].game.position() == after_pass);
    for (const std::string pass : {";B[]", ""}) {
        const std::string text = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]" + pass;
        CHECK(formats::parse_record(text + ";W[f6])").game.position() == after_pass);
    }
}

TEST_CASE("PGN gives tags, results with the empty squares, and FEN starts", "[formats]") {
    const std::vector<Record> games = sample_games("pgn/games.pgn", 3);
    CHECK(games[0].players == ByColour<std::string>{"Joueur é", "Engine \"B\""});
    CHECK(transcript_of(games[0].game) == "e6f4e3f6g5d6e7f5c5");
    CHECK(games[0].result == GameResult::by_margin(kWipeOut));
    CHECK(games[0].notes.at(1) == formats::MoveNote{-1.5, {}, "A comment"});
    CHECK(games[1].date == "1977");
    CHECK(games[1].result == GameResult{.winner = Colour::White});
    CHECK(transcript_of(games[1].game) == "d3c3b3b2f5a3a1c1f6");
    CHECK(games[2].game.start() == game_from("f5").position());
}

TEST_CASE("JSON is read in our form and in Othello Quest's, also among other text", "[formats]") {
    const std::vector<Record> games = sample_games("json/games.json", 2);
    CHECK(games[0].game.position() == game_from("d4e4", Rules::Reversi).position());
    CHECK(games[0].result == GameResult::by_margin(Discs{-4}));
    CHECK(games[1].players.black == "Engine A");
    CHECK(transcript_of(games[1].game) == "f5d6c3");
    CHECK(games[1].notes.at(2).time == Seconds{1.5});
    CHECK(games[1].result == GameResult{.winner = Colour::White});

    const Reading pasted{"See [{\"moves\":\"f5\"}, {\n \"moves\": [\"d3\"]\n}] for both."};
    CHECK(pasted.refusals.empty());
    CHECK(pasted.records.size() == 2);
}

TEST_CASE("WTHOR gives names from the files beside it, and both scores", "[formats]") {
    const std::vector<Record> games = sample_games("wthor/games.wtb", 2);
    CHECK(games[0].players == ByColour<std::string>{"Joueur é", "Engine B"});
    CHECK(games[0].event == "Tournoi d'été");
    CHECK(games[0].date == "2023");
    CHECK(games[1].players.white.empty());
    CHECK(transcript_of(games[1].game) == "d3c3b3b2f5a3a1c1f6");
    CHECK(games[1].result == GameResult::by_margin(Discs{-24}));
    CHECK(games[1].tag(tags::kPerfectScore) == "-2");
    CHECK(games[1].tag(tags::kPerfectEmpties) == "24");
}

TEST_CASE("A damaged WTHOR file gives its good games and names the fault", "[formats]") {
    const std::string whole = sample_text("wthor/games.wtb");
    const auto check = [](const std::string& bytes, std::size_t good, const std::string& message) {
        const Reading reading{bytes};
        CHECK(reading.records.size() == good);
        REQUIRE(reading.refusals.size() == 1);
        CHECK_THAT(reading.refusals[0], contains(message));
    };
    check(std::string{whole}.replace(25, 1, 1, 11), 1, "in: game 1: move 2 (a1) is illegal");
    check(std::string{whole}.replace(25, 1, 1, 99), 1, "in: game 1: move 2 has the code 99");
    check(std::string{whole}.replace(12, 1, 1, 10), 0, "a 10x10 board");
    check(whole.substr(0, whole.size() - 5), 1, "the file is cut off");
    check(sample_text("wthor/WTHOR.JOU"), 0, "file of names");
}

TEST_CASE("A bad game is refused with its place and cause, between two good ones", "[formats]") {
    const std::size_t deep = formats::kDeepestNesting + 1;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"(;GM[Othello]B[f5]W[a1];)", "in:2:19: move 2 (a1) is illegal"},
        {"(;GM[Othello]B[f5]B[d6];)", "it is white's turn"},
        {"(;GM[Othello]B[z9];)", "\"z9\" is not a move"},
        {"(;GM[Othello]TY[10];)", "a 10x10 board"},
        {"(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)", "a 4x4 board"},
        {"(;GM[Othello]TY[8a];)", "an anti game"},
        {"(;GM[Othello]RU[other];)", "the rules \"other\" are not"},
        {"(;GM[Othello]B[f5]", "in:2:1: the game is cut off"},
        {"(;GM[Othello]B[f", "in:2:1: the game is cut off"},
        {"(;GM[1]SZ[19];B[pd])", "the game is Go"},
        {"(;GM[2]SZ[6])", "a 6x6 board"},
        {"(;GM[2];B[f5];AB[a1])", "set up after the first move"},
        {"(;GM[2]" + repeated("(;", deep) + repeated(")", deep + 1), "nested deeper"},
        {"[Black \"A\"]\n1. f5 a1 2. c3 *", "in:3:7: move 2 (a1) is illegal"},
        {"[Black \"A\"]\n1. f5 Nf3 *", "\"Nf3\" is not a move"},
        {"[Black \"A\"]\n[White B]\n1. f5 *", "in:3:1: \"[White B]\" is not a tag"},
        {"[Result \"70-2\"]\n1. f5", "is not a result"},
        {"[FEN \"8/8 b\"]\n*", "is not 8 rows of 8"},
        {"[Black \"A\"]\n" + repeated("(", deep) + repeated(")", deep), "nested deeper"},
        {R"({"moves":["f5","a1"]})", "in:2:1: move 2 (a1) is illegal"},
        {R"({"moves":["f5",]})", "bad JSON"},
        {R"({"moves":["f5)", "cut off"},
        {R"({"games":[{"id":"1"}]})", "without their moves"},
        {R"({"a":)" + repeated("[", deep) + repeated("]", deep) + '}', "nested deeper"},
        {repeated("f5", formats::kLongestLine), "in:2:1: the line is longer than the limit"}};
    const std::string good = "(;GM[Othello]B[f5];)\n";
    for (const auto& [bad, message] : cases) {
        CAPTURE(message);
        const Reading reading{(good + bad).append("\n").append(good)};
        CHECK(reading.records.size() == 2);
        REQUIRE(reading.refusals.size() == 1);
        CHECK_THAT(reading.refusals[0], contains(message));
    }
}

TEST_CASE("Games need no line breaks between them, however many", "[formats]") {
    const std::string game = "(;GM[Othello]GC[" + repeated("x", 4000) + "]B[f5];)";
    const std::size_t count = formats::kLongestLine / game.size() + 10;
    const Reading reading{repeated(game, count)};
    CHECK(reading.refusals.empty());
    CHECK(reading.records.size() == count);
}

}  // namespace outflank::test::game_formats
