// The kinds of file that people keep, and those that other programs must be able to open.
#include <regex>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::kinds {
namespace {

using formats::Format;
using formats::GameResult;
using formats::parse_record;
using formats::Record;
using formats::transcript_of;

std::string written(Format format, const Record& record) {
    return formats::Writer::create(format)->add(record);
}

/// The board's cells for each `$`.
std::string with_board(const std::string& text) {
    return std::regex_replace(text, std::regex{"[$]"}, start_cells());
}

std::string sides_in(const std::string& text) {
    const Reading reading{with_board(text)};
    std::string sides;
    for (const Record& record : reading.records) sides += symbol_of(record.game.position().side());
    return sides + std::string(reading.refusals.size(), '!');
}

}  // namespace

TEST_CASE("Each kind of file is read right or, if it is ambiguous, refused by name", "[formats]") {
    const std::map<std::string, std::string> refused{
        {"remark-starts-with-square.txt", "may be a move to play or a remark"},
        {"diagrams-side-by-side.txt", "a second diagram"},
        {"diagram-numbers.txt", "does not say which is Black"},
        {"square-numbers.txt", "moves in numbers"},
        {"bitboards.txt", "a board or moves in numbers"}};
    for (const Json& kind : parse_json(sample_text("kinds/index.json"))) {
        const std::string file = kind["file"];
        std::vector<std::string> arguments = kind["args"];
        arguments[1] = data_file("formats/kinds/" + file);
        const Run run = run_outflank(arguments);
        CAPTURE(file, run.err);
        const Json& expected = kind["expect"];
        if (refused.contains(file)) REQUIRE(kind.contains("may_refuse"));
        if (refused.contains(file) || expected.contains("error_names")) {
            CHECK(run.status == 1);
            CHECK(run.out.empty());
            CHECK_THAT(run.err,
                       contains(refused.contains(file) ? refused.at(file)
                                                       : std::string{expected["error_names"]}));
            continue;
        }
        std::string lines;
        for (const Json& line : expected.front()) {
            lines += line.get<std::string>() + (expected.contains("boards") ? ";\n" : "\n");
        }
        CHECK(run.status == 0);
        CHECK(run.out == lines);
    }
}

TEST_CASE("A side goes to the board that it is about, or is refused", "[formats]") {
    for (const auto& [text, sides] : std::vector<std::pair<std::string, std::string>>{
             {"White to move\n$\nBlack to move\n$\nWhite to move\n$", "OXO"},
             {"$\nWhite to move\n$\nBlack to move\n$\nWhite to move", "OXO"},
             {"$\n\nWhite to move\n$", "XO"},
             {"$\nWhite to move:\n$", "XO"},
             {"Problem 1\n$\nProblem 2\nIt is White's turn\n$", "XO"},
             {"Title\n$\nA fine problem\n\nSide: O", "O"},
             {"% White to play\n$", "O"},
             {"white,$\n17;O;$", "OO"},
             {"$,12,white", "O"},
             {"White to move\n{\"board\":\"$\"}", "O"},
             {R"({"turn":"w","positions":[{"board":"$"},{"board":"$"}]})", "OO"},
             {R"({"meta":{"turn":"w"},"position":{"board":"$"}})", "O"},
             {"board side best\n$ O e3", "O"},
             {"Position 1\n$ O\nBest position\n$ O", "OO"},
             {"White to move\n$\n$", "O!"},
             {"$ X\nWhite to move", "!"},
             {"$,white,black", "!"},
             {"$ White wins", "!"},
             {"$,-1", "!"},
             {"Black has just played\n$", "!"},
             {"Last turn: Black\n$", "!"},
             {"$\nWhite is up", "!"},
             {"f5d6\nWhite to move", "!"},
             {"(;GM[Othello]B[f5];)\nBlack to move", "O!"},
             {"board,turn\n$,1", "!"},
             {"board,turn,score\n$,O,2\n,X,4\n$,X,6", "OX!"},
             {"board,who\n$,white", "!"},
             {R"({"board":"$","black_to_move":false})", "!"},
             {R"({"board":"$ X","side":"O"})", "!"}}) {
        CAPTURE(text);
        CHECK(sides_in(text) == sides);
    }
}

TEST_CASE("A board or moves that are not used refuse the record", "[formats]") {
    const std::string other = formats::board_line(game_from("d3").position());
    for (const std::string& text : std::vector<std::string>{
             "$ X and " + other, "f5d6 then " + other, "$ X the best line is f5d6c3", "$,X,f5,4",
             "f5d6c3d3,c4", "Title\nf5 then d6 then c3",
             R"({"moves":"f5","initial":")" + other + "\"}", R"({"board":"$","played":"f5d6"})",
             R"({"board":"$","moves":[37]})", R"({"moves":"f5d6","transcript":"f5f6"})",
             R"({"board":"$","line":"f5d6"})", "id,moves\n1,f5,d6",
             "https://example.org/?board=$&m=f5d6c3", "Board: $\nMoves: 37 43"}) {
        CAPTURE(text);
        CHECK(sides_in(text) == "!");
    }
}

TEST_CASE("Named fields mean the same in a table, JSON, a link and lines", "[formats]") {
    for (
        const char* const text :
        {"ID;Best move;To move;Position;Kifu;Black\n7;f3;O;$;e3;Ann",
         "id\tbest_move\tturn\tboard\tmoves\tblack\n7\tf3\twhite\t$\te3\tAnn",
         "| id | best | side | board | moves | black |\n|---|---|\n| 7 | f3 | O | $ | e3 | Ann |",
         R"({"data":[{"id":7,"best":"f3","stm":"w","start":"$","moves":["e3"],"black":{"name":"Ann"}}]})",
         "https://example.org/?id=7&moves=e3&best=f3&side=O&pos=$&black=Ann",
         "Id: 7\nMoves: e3\nBoard: $\nBest: f3\nTurn: White\nBlack: Ann",
         "Id: 7\nBlack: Ann\nBoard:\n$\nSide = O\nMoves:\ne3\nBest: f3"}) {
        CAPTURE(text);
        const Record record = parse_record(with_board(text));
        CHECK(record.game.start() == Position{}.after(Move::pass()));
        CHECK(transcript_of(record.game) == "e3");
        CHECK(record.id == "7");
        CHECK(record.players.black == "Ann");
        REQUIRE(record.tags.size() == 1);
        CHECK(record.tags[0].value == "f3");
    }
    const std::string reached = game_from("f5d6").position().cells();
    CHECK(parse_record("moves,board\nf5d6," + reached).game.moves().size() == 2);
}

TEST_CASE("A checksum of weights that spells moves is only a tag", "[formats]") {
    for (const std::string checksum : {"d7f8afb1", "d3c5f6f5"}) {
        const Record record = parse_record(with_board("board,side,weights\n$,X," + checksum));
        CHECK(record.game.moves().empty());
        REQUIRE(record.tags.size() == 1);
        CHECK(record.tags[0].value == checksum);
    }
}

TEST_CASE("A table gives names in quotes, results, and a game for each run of rows", "[formats]") {
    const Reading table{sample_text("table/games.csv") + sample_text("table/games.csv")};
    REQUIRE(table.records.size() == 4);
    CHECK(table.refusals.empty());
    CHECK(table.records[0].players.black == "Joueur, é");
    CHECK(table.records[0].result == GameResult::by_margin(Discs{4}));
    CHECK(table.records[1].players.white == "Engine \"B\"");
    CHECK(table.records[1].tag("openingname") == "Two\nlines");

    const Reading rows{"game,move,eval\n1,f5,0\n1,d6,1\n2,d3,0\n"};
    REQUIRE(rows.records.size() == 2);
    CHECK(transcript_of(rows.records[0].game) == "f5d6");
}

TEST_CASE("Sensei's and Egaroucid's games keep their facts", "[formats]") {
    const std::string sensei = sample_text("kinds/sensei-saved-game.txt");
    const Reading two{sensei + sensei};
    REQUIRE(two.records.size() == 2);
    CHECK(contents_of(two.records[0]) == contents_of(two.records[1]));
    CHECK(two.records[0].players == ByColour<std::string>{"Player A", "Player B"});
    CHECK(two.records[0].event == "Club night");
    CHECK(two.records[0].date == "2025");
    CHECK(two.records[0].tag(formats::tags::kRound) == "2");
    CHECK(two.records[0].result == GameResult::by_margin(Discs{-4}));

    const Record egaroucid = parse_record(sample_text("kinds/egaroucid-saved-game.json"));
    CHECK(egaroucid.players.white == "Player B");
    CHECK(!egaroucid.result);
}

TEST_CASE("A Quest game's status says who won, whoever is to move", "[formats]") {
    const auto winner = [](const std::string& head, const std::string& moves,
                           const std::string& status) {
        const std::string text = '{' + head + R"("position":{"startPos":")" + moves +
                                 R"(","moves":[{"s":")" + status + "\"}]}}";
        return parse_record(text).result.value().winner;
    };
    for (const char* const moves : {"f5", "f5d6"}) {
        CHECK(winner("", moves, "WIN:RESIGN") == Colour::Black);
        CHECK(winner("", moves, "LOSE:TIMEUP") == Colour::White);
        CHECK(winner(R"("finalStatus":"WIN:RESIGN",)", moves, "LOSE:RESIGN") == Colour::Black);
        CHECK(winner(R"("players":[{"oldR":1500,"newR":1508}],)", moves, "LOSE:RESIGN") ==
              Colour::Black);
    }
}

TEST_CASE("A score sheet with a slip is refused", "[formats]") {
    const std::string sheet = sample_text("kinds/score-sheet.txt");
    const auto changed = [&](const char* number) {
        return std::regex_replace(sheet, std::regex{"14"}, number);
    };
    CHECK_THROWS_WITH(parse_record(changed("13")), contains("has move 13 twice"));
    CHECK_THROWS_WITH(parse_record(changed(" .")), contains("lacks move 14"));
    CHECK_THROWS_WITH(parse_record(changed(" X")), contains("discs outside the centre"));
}

TEST_CASE("Shift-JIS and Windows-1252 keep their names", "[formats]") {
    CHECK(parse_record(sample_text("kinds/shift-jis-backslash.pgn")).players ==
          ByColour<std::string>{"甲 能", "乙"});
    for (const auto& [bytes, name] : {std::pair{"\x8eR\x93\x63", "山田"},
                                      {"H\xe9l\xe8ne O\x92Neil", "Hélène O’Neil"},
                                      {"\x8ei\x9e\x65k \x93Z\x94", "Žižek “Z”"}}) {
        CHECK(parse_record("(;GM[Othello]PB[" + std::string{bytes} + "];)").players.black == name);
    }
}

TEST_CASE("Gzip and zip are read, and their damage is refused", "[formats]") {
    const std::string gzip = sample_text("archive/games.pgn.gz");
    const Reading joined{gzip + gzip};
    CHECK(joined.refusals.empty());
    REQUIRE(joined.records.size() == 6);
    CHECK(contents_of(joined.records[3]) ==
          contents_of(Reading{sample_text("pgn/games.pgn")}.records.at(0)));
    CHECK_THAT(Reading{gzip.substr(0, gzip.size() - 3)}.refusals.at(0),
               contains("cut off or damaged"));

    std::string zip = sample_text("archive/games.zip");
    const Reading whole{zip};
    CHECK(whole.refusals.empty());
    REQUIRE(whole.records.size() == 3);
    CHECK(whole.records[0].players.black == "Joueur é");
    CHECK(whole.records[0].event == "Tournoi d'été");
    CHECK(whole.records[2].place.describe() == "in: more.txt:1");
    CHECK_THAT(Reading{zip.substr(0, zip.size() / 2)}.refusals.at(0), contains("cut off"));
    const Reading damaged{zip.replace(zip.find("f5d6c3"), 6, "f5d6c4")};
    CHECK(damaged.records.size() == 2);
    CHECK(damaged.refusals ==
          std::vector<std::string>{"in: more.txt: the archive is cut off or damaged"});
}

TEST_CASE("GGF has only the properties that NBoard knows, and no escapes", "[formats]") {
    Record record = parse_record(
        "[Rules \"cascade\"]\n[Event \"A;)\"]\n[Black \"B]\\\\ 50%\"]\n"
        "[BlackElo \"none\"]\n[PerfectScore \"2\"]\n1. e3 {a]b} 0-1");
    const std::string ggf = written(Format::Ggf, record);
    const std::regex known{R"(\(;((GM|PC|DT|PB|PW|TY|BO|B|W|RE|CO)\[[^\]\\;]*\])+;\)\n)"};
    CHECK(std::regex_match(ggf, known));
    CHECK(contents_of(parse_record(ggf)) == contents_of(record));
    record = parse_record(R"((;GM[Othello]PB[a\]b]MG[7]XT[Round:3]CO[A note]B[f5];))");
    CHECK(record.players.black == "a]b");
    CHECK(record.tags == std::vector<formats::Tag>{{"MG", "7"}, {"Round", "3"}});
    CHECK(record.comment == "A note");
}

TEST_CASE("GoGui's rows count from the bottom", "[formats]") {
    CHECK(transcript_of(parse_record("(;FF[4]AP[gogui-twogtp:1.6.0]SZ[8];B[fd];W[dc])").game) ==
          "f5d6");
}

TEST_CASE("Edax's PGN is one game, and SGF has no pass for it to stop at", "[formats]") {
    const Record pgn = parse_record(
        "[Event \"?\"]\n[Date \"2024.??.??\"]\n[Date \"0.0.0\"]\n"
        "[Black \"A\"]\n[Result \"*\"]\n\n 1. f5 d6 *\n");
    CHECK(pgn.date == "2024");
    CHECK(transcript_of(pgn.game) == "f5d6");
    CHECK_THAT(written(Format::Sgf, parse_record("d3c3b3b2f5a3a1c1--f6")),
               contains(";W[c1];W[f6])"));
    CHECK_THAT(written(Format::Sgf, parse_record("d3c3b3b2f5a3a1c1--")), contains(";W[c1];PL[W])"));
}

}  // namespace outflank::test::kinds
