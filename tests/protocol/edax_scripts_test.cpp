// What scripts for Edax rely on: its options, its files and the layout of -solve.
#include <fmt/core.h>

#include "player/book/foreign/edax_book.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::edax_scripts {
namespace {

const std::string endgame = std::string{kSevenEmpties} + " O";
const std::string rule =
    "------+-----+--------------+-------------+----------+---------------------";
const std::string whole_game = "play " + std::string{kShortestGame} + '\n';

/// A folder in which `edax` is a link to the program.
class Workplace : public TemporaryFolder {
public:
    Workplace() { REQUIRE(run_shell("ln -s \"$OUTFLANK\" " + path("edax")).status == 0); }

    [[nodiscard]] Run edax(const std::string& arguments, const std::string& input = "") const {
        return run_shell("cd '" + path("") + "' && ./edax -h 10 " + arguments, input);
    }
    void put(std::string_view name, std::string_view contents) const {
        std::ignore = write(name, contents);
    }

    /// In outflank's format and in Edax's, both with an unheard-of score after f5.
    void put_books() const {
        book::Editor book{path("own.book"), Rules::Othello};
        const Score odd = to_score(Discs{33});
        book.put(
            {game_from("f5").position().board(), odd, book::Leaf{Square::at(5, 3), odd}, Depth{9}});
        book.save();
        std::string foreign;
        book::write_edax_book(book, [&](std::string_view more) { foreign += more; });
        put("book.dat", foreign);
    }
};

TEST_CASE("Edax's -solve closes with a count, unless every problem states its answer",
          "[protocol]") {
    const Workplace place;
    place.put("p", endgame + "\n" + std::string(62, 'O') + "X- X\n" + std::string(62, 'O') +
                       "-- X\n" + endgame + "; F3:+12; H4:+10;\n");
    const std::vector<std::string> lines = lines_of(place.edax("-solve p").out);
    REQUIRE(lines.size() == 9);
    CHECK(matches(lines[3], "  2\\|    1   -64 .{40} ps H8"));
    CHECK(matches(lines[4], "  3\\|    2   -64 .{40} "));
    CHECK(lines[5].ends_with(" Erroneous move: f3 expected, with score +12, error = +2"));
    CHECK(lines[8] ==
          "4 positions; 1 erroneous move; 1 erroneous score; "
          "mean absolute score error = 0.500; mean absolute move error = 0.500");
    CHECK(lines_of(place.edax("-q -solve p").out).size() == 2);
    place.put("stated", endgame + "; H4:+14;\n");
    CHECK(place.edax("-solve stated").out.ends_with(" nodes/s).\n"));
}

TEST_CASE("A verbose -solve finishes each problem's block before the next problem comes",
          "[protocol]") {
    Client client{{"edax", "-solve", "/dev/stdin", "-level", "10", "-verbose", "3"}};
    for (const std::string number : {"1", "2"}) {
        client.send(endgame + ';');
        CHECK(client.lines_through(rule) ==
              std::vector<std::string>{
                  "", "*** problem # " + number + " ***", "", "  A B C D E F G H",
                  "1 * O O O O - O - 1", "2 * O O O - O O - 2 O to move", "3 * O O O O . O * 3",
                  "4 * * * * * * O . 4 O: discs = 29    moves =  3",
                  "5 * * O * * * * * 5 *: discs = 28    moves =  5",
                  "6 O O O O * O * O 6  empties =  7      ply = 54", "7 O * * * O * O O 7",
                  "8 O * . * * * * O 8", "  A B C D E F G H", "",
                  " depth|score|       time   |  nodes (N)  |   N/s    | principal variation",
                  rule});
        const std::vector<std::string> rows = client.lines_through(rule);
        REQUIRE(rows.size() >= 3);
        CHECK(matches(rows[rows.size() - 3], "    7   \\+14 .{40} H4 .*"));
        CHECK(rows[rows.size() - 2].empty());
    }
}

TEST_CASE("Edax's options for the search do what they say", "[protocol]") {
    const Workplace place;
    place.put("p", endgame + '\n');
    CHECK_THAT(place.edax("-vv -solve p").out, contains("*** problem # 1 ***"));
    CHECK_THAT(place.edax("-alpha -1 -beta 1 -solve p").out, contains("|    7  >+"));
    CHECK_THAT(place.edax("-q", "alpha 20\nsetboard " + endgame + "\nhint 1\n").out,
               contains("    7  <+"));
    CHECK_THAT(place.edax("-q -l 4 -selectivity 1", "hint 1\n").out, contains(" 4@87% "));
    CHECK_THAT(place.edax("-q", "set level = 2\nhint 1\nlevel = 3\nhint 1\n").out,
               contains("\n    2   ") && contains("\n    3   "));
    // Without the clock, this level would search for years.
    CHECK(place.edax("-gtp -l 60 -t 0.1", "clear_board\ngenmove b\n").out.starts_with("= \n\n= "));

    const Run idle =
        place.edax("-q -cpu -name Ed -auto-store off -echo off -v -cpu scalar", "f5\n");
    CHECK(idle.out == ">\n\nYou play F5\n>\n");
    CHECK(idle.err.starts_with("outflank version "));
    CHECK(run_shell(place.path("edax") + " -v -h").err.starts_with("outflank version "));
}

TEST_CASE("Edax's options come from edax.ini, then a named file, then the command line",
          "[protocol]") {
    const Workplace place;
    place.put("edax.ini",
              "# mine\r\nset level = 2\r\n\r\nverbose\t0 # quiet\r\nggs-host nowhere\r\n");
    place.put("more", "level 3\n");
    const Run run = place.edax("", "hint 1\n");
    CHECK(run.out.starts_with(">\n    2   "));
    CHECK_THAT(run.err, contains("edax.ini:5: "));
    CHECK(place.edax("-o more", "hint 1\n").out.starts_with(">\n    3   "));
    CHECK(place.edax("-o more -l 4", "hint 1\n").out.starts_with(">\n    4   "));

    place.put("more", "\nlevel much\n");
    CHECK_THAT(place.edax("-o more").err, contains("more:2: \"much\""));
    place.put("more", "o more\n");
    CHECK(place.edax("-o more").status == 1);
}

TEST_CASE("The Edax console has no book but the one that is asked for", "[protocol]") {
    const Workplace place;
    place.put_books();
    const auto hint = [&](const std::string& options, const std::string& commands = "") {
        return place.edax("-q -l 1 " + options, commands + "f5\nhint 1\n").out;
    };
    for (const char* options :
         {"", "-book-file missing.dat", "-book-usage off -book-file book.dat"}) {
        CHECK_THAT(hint(options), contains("\n    1   "));
    }
    CHECK_THAT(hint("-book-file book.dat"), contains("\nbook    +33 "));
    CHECK_THAT(hint("-book-file own.book"), contains("\nbook    +33 "));
    CHECK_THAT(hint("-book-file book.dat", "book off\n"), !contains("book"));
    CHECK_THAT(hint("-book-usage off -book-file book.dat", "book on\n"),
               contains("\nbook    +33 "));
    CHECK_THAT(hint("", "book load book.dat\n"), contains("\nbook    +33 "));
    CHECK_THAT(hint("", "book on\n"), contains("\nbook ") && !contains("+33"));
    CHECK_THAT(place.edax("-gtp -l 1", "outflank-set\n").out, contains("\nbook none\n"));
    CHECK_THAT(place.edax("-q", "book randomness 3\nprotocol_version\noutflank-set\n").out,
               contains("\nbook-variety 3.00\n"));
    place.put("notes", "no book\n");
    CHECK(place.edax("-book-file notes").status == 1);
}

TEST_CASE("The Edax console saves and loads games, and keeps what their files say", "[protocol]") {
    const Workplace place;
    for (const std::string name : {"g.txt", "g.ggf", "g.sgf", "my game.pgn"}) {
        const Run run = place.edax(
            "-q", fmt::format("play f5\nsave {0}\nplay d6\ns {0}\ninit\nload {0}\nc3\n", name));
        CHECK(run.err.empty());
        CHECK_THAT(run.out, contains("You play C3"));
    }
    place.put("ann.pgn", "[Black \"Ann\"]\n\n1. f5 {sharp} d6 *\n");
    CHECK(place.edax("-q", "o ann.pgn\nc3\nsave ann.pgn\n").err.empty());
    CHECK_THAT(place.read("ann.pgn"), contains("Ann") && contains("sharp") && contains("2. "));
}

TEST_CASE("Nothing that the Edax console writes destroys another file", "[protocol]") {
    const Workplace place;
    place.put_books();
    place.put("notes.txt", "Buy milk\n");
    place.put("many.txt", "f5d6\nf5f6\n");
    place.put("p.txt", endgame + '\n');
    place.put("logged", "search-log-file own.book\n");
    const std::vector<std::string> names{"notes.txt", "many.txt", "p.txt", "own.book", "book.dat"};
    const auto contents = [&] {
        std::string all;
        for (const std::string& name : names) all += place.read(name);
        return all;
    };
    const std::string before = contents();
    for (const char* options :
         {"-search-log-file notes.txt", "-ui-log-file book.dat", "-game-file notes.txt",
          "-game-file own.book", "-solve p.txt -game-file p.txt", "-o logged"}) {
        CAPTURE(options);
        CHECK(place.edax(options, whole_game).status == 1);
    }
    for (const char* commands :
         {"save notes.txt\n", "save own.book\n", "load many.txt\nsave many.txt\n",
          "game-file notes.txt\n", "book-file book.dat\nauto-store on\n",
          "book off\nbook-file notes.txt\nbook store\n"}) {
        CAPTURE(commands);
        CHECK(!place.edax("-q -l 1", commands + whole_game).err.empty());
    }
    CHECK(contents() == before);
}

TEST_CASE("The Edax console does with finished games what its options say", "[protocol]") {
    const Workplace place;
    const Run run = place.edax(
        "-q -l 1 -mode 2 -repeat 2 -auto-quit on -game-file all.pgn "
        "-search-log-file log -book-file new.book -auto-store on");
    CHECK(run.status == 0);
    CHECK(lines_of(run_outflank({"convert", place.path("all.pgn"), "--to", "transcript"}).out)
              .size() == 2);
    CHECK_THAT(place.read("log"), contains(" searched "));
    CHECK_THAT(place.edax("-q -book-file new.book", "hint 1\n").out, contains("\nbook "));

    CHECK_THAT(place.edax("-q -auto-start on", whole_game + "f5\n").out, contains("You play F5"));
    CHECK_THAT(place.edax("-q -l 1 -mode 0 -auto-start on -auto-swap on", whole_game).out,
               contains("Edax plays"));
}

}  // namespace
}  // namespace outflank::test::edax_scripts
