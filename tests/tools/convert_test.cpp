#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::converting {

TEST_CASE("convert takes files, stdin and text in place, in order", "[convert]") {
    const Run run =
        run_outflank({"convert", "F5 D6", "-", data_file("formats/transcript/message.txt"),
                      start_cells() + " O e3", "--to", "transcript"},
                     "(;GM[2];B[d3])");
    CHECK(run.status == 0);
    CHECK(run.out == "f5d6\nd3\nf5d6c3d3c4f4\n" + start_cells() + " O e3\n");
    CHECK_THAT(run.err,
               contains("left out of the transcript (from so many records): date (1), tags (1)\n"));
}

TEST_CASE("convert may be forced to write to the file that its stdin is", "[convert]") {
    const TemporaryFolder folder;
    std::string games;
    for (int i = 0; i < 20'000; ++i) games += "f5d6c3\n";
    const std::string file = folder.write("games", games);
    CHECK(run_shell("\"$OUTFLANK\" convert - --to transcript --force --out " + file + " <" + file)
              .status == 0);
    CHECK(bool{folder.read("games") == games});
}

TEST_CASE("Moves typed without quotes are one game, unless each starts one", "[convert]") {
    CHECK(run_outflank({"convert", "f5", "d6", "c3", "--to", "transcript"}).out == "f5d6c3\n");
    CHECK(run_outflank({"convert", "f5", "d3", "--to", "transcript"}).out == "f5\nd3\n");
}

TEST_CASE("convert says what a format cannot hold", "[convert]") {
    const std::string archive = data_file("formats/ggf/archive.ggf");
    const Run lossy = run_outflank({"convert", archive, "--to", "transcript"});
    CHECK(lossy.status == 0);
    CHECK_THAT(lossy.err, contains("rule set (1), players (1), site (1), date (2), result (1)"));
    CHECK(run_outflank({"convert", archive, "--to", "pgn"}).err.empty());

    const Run refused = run_outflank({"convert", archive, "--to", "wthor"});
    CHECK(refused.status == 1);
    CHECK(refused.out.size() == 16 + 68);
    CHECK_THAT(refused.err, contains("archive.ggf:1: wthor holds only games from the usual start"));
    CHECK_THAT(refused.err,
               contains("archive.ggf:2: wthor holds only games under othello's rules"));
}

TEST_CASE("convert names the rules in each format that can", "[convert]") {
    for (const auto& [format, words] : {std::pair{"ggf", "CO[RU=reversi]"},
                                        {"sgf", "RU[reversi]"},
                                        {"pgn", "[Rules \"reversi\"]"},
                                        {"json", R"("rules":"reversi")"}}) {
        const Run run = run_outflank({"convert", "d4e4", "--rules", "reversi", "--to", format});
        CHECK_THAT(run.out, contains(words));
        CHECK(run_outflank({"convert", "-", "--to", "transcript"}, run.out).out == "d4e4\n");
    }
}

TEST_CASE("convert keeps WTHOR's records byte for byte, and only adds to its names", "[convert]") {
    const std::string games = data_file("formats/wthor/games.wtb");
    const std::string original = sample_text("wthor/games.wtb").substr(4);
    CHECK(run_outflank({"convert", games, "--to", "wthor"}).out.substr(4) == original);

    const TemporaryFolder folder;
    const std::string copy = folder.path("WTHOR.wtb");
    CHECK(run_outflank({"convert", games, "--to", "wthor", "--out", copy}).err.empty());
    CHECK(folder.read("WTHOR.wtb").substr(4) == original);
    const std::string kept = folder.write("kept.wtb", folder.read("WTHOR.wtb"));
    run_outflank({"convert", R"({"black":"New","moves":"f5"})", "--to", "wthor", "--out", copy});
    CHECK_THAT(run_outflank({"convert", copy, "--to", "ggf"}).out, contains("PB[New]"));
    CHECK(run_outflank({"convert", kept, "--to", "ggf"}).out ==
          run_outflank({"convert", games, "--to", "ggf"}).out);
}

TEST_CASE("convert lets WTHOR's tournament 0 keep its name and its number", "[convert]") {
    const TemporaryFolder folder;
    const std::string file = folder.path("games.wtb");
    run_outflank(
        {"convert", R"({"event":"First","moves":"f5"})", "d3", "--to", "wthor", "--out", file});
    CHECK(folder.read("games.wtb").at(16) == 0);
    const Reading reading{formats::Reader::open(file)};
    CHECK(reading.records.at(0).event == "First");
    CHECK(reading.records.at(1).event.empty());
}

TEST_CASE("convert draws each disc, and names stay text", "[convert]") {
    const std::string svg =
        run_outflank({"convert", R"({"black":"<script>&","moves":"f5"})", "--to", "svg"}).out;
    CHECK(std::ranges::count_if(lines_of(svg), [](const std::string& line) {
              return line.starts_with("<circle");
          }) == 5);
    CHECK_THAT(svg, contains(">&lt;script&gt;&amp; 4 – 1 White<"));
}

TEST_CASE("convert --empties cuts games, and notes those that stop earlier", "[convert]") {
    const Run run = run_outflank({"convert", "f5", "f5d6c3", "--empties", "58", "--to", "obf"});
    CHECK(run.status == 0);
    CHECK_THAT(run.err, contains("no position with 58 empty squares in 1 of the 2 records"));
    CHECK(run.out == game_from("f5d6").position().cells() + " X;\n");
}

TEST_CASE("convert harms no file by mistake", "[convert]") {
    const TemporaryFolder folder;
    const std::string file = folder.write("games.txt", "f5d6\n");
    CHECK(run_outflank({"convert", file, "--to", "ggf", "--out", file}).status == 2);
    const Run missing =
        run_outflank({"convert", "f5d6c3.txt", "--to", "transcript", "--out", file});
    CHECK(missing.status == 1);
    CHECK_THAT(missing.err, contains("f5d6c3.txt: cannot read: No such file"));
    CHECK(folder.read("games.txt") == "f5d6\n");
    CHECK(run_outflank({"convert", file, "--to", "doc"}).status == 2);
}

TEST_CASE("An input that holds no record is refused by its kind", "[convert]") {
    using namespace std::string_literals;
    for (const auto& [bytes, cause] : {std::pair{""s, "no game or position"},
                                       {"\x1f\x8b\x08"s, "compressed"},
                                       {"\x89PNG\0\0\0"s, "neither text nor"}}) {
        const Run run = run_outflank({"convert", "-", "--to", "obf"}, bytes);
        CHECK(run.status == 1);
        CHECK_THAT(run.err, contains(cause));
    }
}

TEST_CASE("After 20 refusals the rest are counted, and each still has an index", "[convert]") {
    std::string input;
    for (int i = 0; i < 25; ++i) input += "f5a1\n";
    const Run run =
        run_outflank({"convert", "-", "--to", "transcript", "--shard", "2/2"}, input + "f5\nd3\n");
    CHECK(run.status == 1);
    CHECK(run.out == "f5\n");
    CHECK(lines_of(run.err).size() == 21);
    CHECK_THAT(run.err, contains("5 more refusals"));
}

TEST_CASE("A record on a pipe is handled before the next one is written", "[convert]") {
    const TemporaryFolder folder;
    // The writer waits for each answer, and writes no more if none comes.
    const Run run = run_shell("cd '" + folder.path("") + R"sh(' && : >out && {
        n=0
        for record in f5d6 '(;GM[2];B[d3])' '{"moves":"e6"}' ')sh" +
                              start_cells() + R"sh(' c4; do
            echo "$record"; n=$((n + 1)); tries=0
            until [ "$(wc -l <out)" -ge $n ]; do
                tries=$((tries + 1)); [ $tries -lt 3000 ] || exit; sleep 0.01
            done
        done
    } | "$OUTFLANK" convert - --to obf >>out)sh");
    CHECK(run.status == 0);
    CHECK(lines_of(folder.read("out")).size() == 5);
}

TEST_CASE("A record without end is given up at the limit", "[convert]") {
    const Run run = run_shell(
        R"sh((printf '(;GM[2]C['; yes "$(printf %01000d 0)") | "$OUTFLANK" convert - --to obf)sh");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, contains("stdin:1:1: a record is longer than the limit of 16 MiB"));
}

}  // namespace outflank::test::converting
