// Boards, diagrams and transcripts.
#include <algorithm>

#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::line_formats {
namespace {

using formats::parse_record;

std::string spaced_out(const std::string& text) {
    std::string spaced;
    for (const char c : text) spaced += {c, ' '};
    return spaced;
}

}  // namespace

TEST_CASE("Boards are read in each alphabet", "[formats]") {
    const Reading reading{sample_text("board/alphabets.txt")};
    REQUIRE(reading.refusals.empty());
    std::string sides;
    for (const formats::Record& record : reading.records) {
        CHECK(record.game.position().cells() == start_cells());
        sides += symbol_of(record.game.position().side());
    }
    REQUIRE(sides == "OXXO");
    CHECK(reading.records[1].answers.size() == 2);
}

TEST_CASE("The side to move is found wherever it is written", "[formats]") {
    const std::string cells = start_cells();
    std::string ntest = cells;
    std::ranges::replace(ntest, 'X', 'b');
    std::ranges::replace(ntest, 'O', 'w');
    std::ranges::replace(ntest, '-', '.');
    for (const std::string& text :
         {cells + " o", cells + "\tW", cells + ",White", cells + " (White to move)",
          "White to move: " + cells, "White to play\n" + cells, cells + "\n\nO", cells + "\nWTM",
          cells + " Weiß am Zug", cells + "\nNext: white", "白番\n" + cells, ntest + " -12",
          spaced_out(cells) + "O", '"' + cells + " O\"", sample_text("board/start.pos")}) {
        CAPTURE(text);
        CHECK(formats::board_line(parse_record(text).game.position()) == cells + " O");
    }
    CHECK(parse_record(cells).game.position() == Position{});
    const Position empty{Rules::Reversi};
    CHECK(parse_record(formats::board_line(empty), Rules::Reversi).game.position() == empty);
}

TEST_CASE("Stated answers are kept, and the filler is not", "[formats]") {
    const formats::Record record = parse_record(start_cells() + " X; F5:+2; d3:-0; --:-127;");
    const std::vector<formats::Answer> expected{{Square::at(5, 4), Discs{2}},
                                                {Square::at(3, 2), Discs{0}}};
    CHECK(record.answers == expected);
    CHECK(formats::obf_line(Position{}, expected) == start_cells() + " X; F5:+2; D3:+0;\n");
}

TEST_CASE("Diagrams are read with or without labels, remarks and boxes", "[formats]") {
    const Position after_f5 = game_from("f5").position();
    std::string bare;
    std::string boxed = "  a b c d e f g h\n";
    for (std::size_t row = 0; row < kBoardSide; ++row) {
        const std::string cells = after_f5.cells().substr(row * kBoardSide, kBoardSide);
        bare += cells + '\n';
        boxed += " +-+-+-+-+-+-+-+-+\n" + std::to_string(row + 1) + '|';
        for (const char cell : cells) boxed += {cell == '-' ? ' ' : cell, '|'};
        boxed += '\n';
    }
    for (const std::string& text :
         {sample_text("diagram/labelled.txt"), sample_text("diagram/discs.txt"), bare + "O",
          "To move: White\n" + boxed}) {
        CAPTURE(text);
        CHECK(parse_record(text).game.position() == after_f5);
    }
}

TEST_CASE("A transcript is read in each spelling", "[formats]") {
    const std::string moves = "d3c3b3b2f5a3a1c1f6";
    for (const std::string& text : std::vector<std::string>{
             moves, "D3c3B3b2F5a3A1c1f6", "D3C3B3B2F5A3A1C1PAF6", "d3c3b3b2f5a3a1c1--f6",
             "d3c3b3b2f5a3a1c1—f6", "d3c3b3b2f5a3a1c1-f6", "d3-c3-b3-b2-f5-a3-a1-c1-f6",
             "d3, c3, b3, b2, f5, a3, a1, c1, pass, f6", "ｄ３c3b3b2f5a3a1c1f6",
             "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- f6 0-1",
             "1.d3 c3\n2.b3 b2\n3.f5 a3\n4.a1 c1\n5.f6", "d3c3b3b2\nf5a3a1c1\nf6",
             "d3\nc3\nb3\nb2\nf5\na3\na1\nc1\nf6", moves + "   A name",
             "https://example.org/?moves=" + moves + "&view=1",
             "A1 results\nMoves: " + moves + "\nBye", start_cells() + " X " + moves}) {
        CAPTURE(text);
        CHECK(formats::transcript_of(parse_record(text).game) == moves);
    }
}

TEST_CASE("A move list is read whole as forums, links and score sheets have it", "[formats]") {
    for (const char* text :
         {"f5 f6\ne6 f4", "Title\nf5 f6 e6\nf4", "Title\n1. f5 f6\n2. e6 (Parallel) f4 (0:07)",
          "Title\nf5 f6\ne6 {book} f4", "`f5f6e6f4`", "**f5f6e6f4**", "[code]f5f6e6f4[/code]",
          "Black f5\nWhite f6\nBlack e6\nWhite f4",
          "1. Black: f5\n2. White: f6\n3. Black: e6\n4. White: f4", "●f5 ○f6 ●e6 ○f4",
          "f5→f6→e6→f4", "f5、f6、e6、f4", "f5 (0:03) f6 (0:05) e6 (0:01) f4",
          "1. f5 +0.5\n2. f6 -1\n3. e6 +1\n4. f4 -1", "https://example.org/?t=F5%20F6%2Ce6+f4",
          "| 1 | f5 | f6 |\n| 2 | e6 | f4 |", "[Result \"B+30\"]\n1. f5, f6, 2. e6, f4"}) {
        CAPTURE(text);
        CHECK(formats::transcript_of(parse_record(text).game) == "f5f6e6f4");
    }
    CHECK(parse_record("[Black “A \"B\"”]\n1. f5").players.black == "A \"B\"");
    CHECK_THROWS_WITH(parse_record("[Variant \"10x10\"]\n1. f5"), contains("10x10"));
    CHECK_THROWS_WITH(parse_record("Title\n1. f5 +0.5 f6 -1"), contains("is not a move"));
}

TEST_CASE("A game is one game however its lines are wrapped", "[formats]") {
    Random random{71};
    for (int round = 0; round < 200; ++round) {
        Game game{Position{}};
        std::string text;
        for (int ply = 1; ply <= 12 && game.position().legal_squares().any(); ++ply) {
            const Square square = random.pick(game.position().legal_squares());
            game.play(square);
            text += square.name() + (ply % (1 + round % 4) == 0 ? '\n' : ' ');
        }
        CAPTURE(text);
        REQUIRE(parse_record(text).game.position() == game.position());
    }
}

TEST_CASE("A slip in a wrapped game is one refusal, with the move's number", "[formats]") {
    const Reading reading{"f5d6c3d3\nc4f4a1b3\nc2e6c6b4\nf5f6e6f4\n"};
    CHECK(reading.records.size() == 1);
    REQUIRE(reading.refusals.size() == 1);
    CHECK_THAT(reading.refusals[0], contains("in:2:5: move 7 (a1) is illegal"));
}

TEST_CASE("Each line of a list is a game of its own", "[formats]") {
    const Reading reading{"f5d6c3\nd3\n1. f5d6c3\n2. f5f6e6\n"};
    CHECK(reading.refusals.empty());
    CHECK(reading.records.size() == 4);
}

TEST_CASE("A bad line is refused with its place and cause, between two good ones", "[formats]") {
    const std::string cells = start_cells();
    const std::vector<std::pair<std::string, std::string>> cases{
        {cells.substr(1) + " X", "in:2:1: the board has 63 cells"},
        {cells + "-- X", "in:2:1: the board has 66 cells"},
        {spaced_out(cells + "XO") + "X", "in:2:1: the board has 66 cells"},
        {"XXOO X", "in:2:1: the board has 4 cells"},
        {"--Z" + cells.substr(3) + " X", "in:2:1: unknown character \"Z\" in cell 3"},
        {cells + " Q", "in:2:1: \"Q\" is not a side"},
        {cells + " X; A1:+2;", "in:2:69: the answer a1 is illegal"},
        {cells + " X; F5:+99;", "\"+99\" is not a score"},
        {cells + " X; F5:+2; D3 +4;", "is not an answer"},
        {cells + " X f5f5", "in:2:70: move 2 (f5) is illegal: f5 is already taken"},
        {"f5d6a1", "in:2:5: move 3 (a1) is illegal: a1 flips nothing for black"},
        {"f5--d6", "in:2:3: move 2 (pass) is illegal"},
        {"f5d6c", "in:2:5: \"c\" is not a move"},
        {"f5 d6 i9 d3", "in:2:7: \"i9\" is not a move"},
        {"1. f5 d6 2. c33 d3", "\"c33\" is not a move"},
        {"1. f5 a1\n2. c3 d3", "in:2:7: move 2 (a1) is illegal"},
        {"xf5d6c3", "in:2:1: \"xf5d6c3\" looks like moves"},
        {"nothing \x1b[2J", "in:2:1: \"nothing ?[2J\" is not a game or a position"},
        {"GM[Othello]B[f5]W[d6];)", "outside a game"},
        {"1 - - - - - - - -\n2 - - - - - - - -", "in:2:1: the diagram has 2 rows, not 8"},
        {"1 - - - - - - - -\n2 - - - X - - -", "in:3:1: row 2 of the diagram has 7"},
        {"1 - - - - - - - -\n2 - - - X - - - - -", "in:3:1: row 2 of the diagram has 9"},
        {"--------\n--------\n--------\n--------\n---OX---\n---XO---\n--------\n--------\n--------",
         "the diagram has 9 rows"},
        {"----\n-OX-\n-XO-\n----", "in:2:1: a 4x4 board"},
        {"1 . . . . . .\n2 . . . . . .\n3 . . O X . .\n4 . . X O . .\n5 . . . . . .\n6 . . . . . .",
         "in:2:1: a 6x6 board"},
        {" 9 - - - - O X - - - -\n10 - - - - X O - - - -", "a 10x2 board"},
        {"h g f e d c b a\n1 - - - - - - - -", "the diagram's columns are"}};
    const std::string good = cells + " X;\n";
    for (const auto& [bad, message] : cases) {
        CAPTURE(bad);
        const Reading reading{(good + bad).append("\n").append(good)};
        CHECK(reading.records.size() == 2);
        REQUIRE(reading.refusals.size() == 1);
        CHECK_THAT(reading.refusals[0], contains(message));
    }
}

TEST_CASE("A string for a protocol must hold exactly one record", "[formats]") {
    CHECK_THROWS_WITH(parse_record("hello"), "no game or position was found");
    CHECK_THROWS_WITH(parse_record("f5\nf5"), contains("exactly one"));
    CHECK_THROWS_WITH(parse_record("f5a1"), "move 2 (a1) is illegal: a1 flips nothing for white");
}

}  // namespace outflank::test::line_formats
