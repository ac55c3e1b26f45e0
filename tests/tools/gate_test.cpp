// No command loses a file.
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "base/host/child_process.hpp"
#include "base/system/append_file.hpp"
#include "base/system/files.hpp"
#include "eval/embedded.hpp"
#include "player/file_kind.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::gate {
namespace {

struct Writer {
    FileKind kind;
    /// It writes to `$OUT`.
    std::string command;
    /// Whether it goes ahead on a file of its own kind.
    bool takes_own_kind;
    /// Whether it is quick enough to be run to its end many times.
    bool is_quick = true;
};

std::vector<Writer> all_writers() {
    const std::string solve = "solve ending --hash 1 ";
    const std::string analyze = "analyze game --depth 0 --hash 1 ";
    const std::string study = " --depth 1 --hash 1";
    std::vector<Writer> writers{
        {FileKind::Solutions, solve + "--out $OUT", false},
        {FileKind::Obf, solve + "--obf --out $OUT", false},
        {FileKind::SolutionsCsv, solve + "--csv --out $OUT", false},
        {FileKind::Reviews, analyze + "--out $OUT", false},
        {FileKind::ReviewsCsv, analyze + "--csv --out $OUT", false},
        {FileKind::Pgn, analyze + "--to pgn --out $OUT", false},
        {FileKind::ReviewPage, analyze + "--html $OUT", true},
        {FileKind::Match, R"(match "$ENGINE" "$ENGINE" --openings game --games 2 --out $OUT)",
         false},
        {FileKind::Solutions, "merge solved-3-of-6.json --out $OUT", true, false},
        {FileKind::Reviews, "merge reviewed-2-of-4.json --out $OUT", true, false},
        {FileKind::Match, "merge match-4-games.ggf --out $OUT", true},
        {FileKind::Book, "book grow $OUT --positions 2" + study, true},
        {FileKind::Book, "book add $OUT game" + study, true},
        {FileKind::Book, "book deepen $OUT" + study, true, false},
        {FileKind::Book, "book merge small.book --out $OUT", true},
        {FileKind::EdaxBook, "book export small.book --out $OUT" + study, false},
        {FileKind::Book, "book import edax.dat --out $OUT", false},
        {FileKind::Pgn, "games find --base base --out $OUT", true},
        {FileKind::GamesCsv, "games find --base base --csv --out $OUT", true},
        {FileKind::Weights, "train --out $OUT", false, false},
        {FileKind::Guide, "train guide --out $OUT", true, false},
        {FileKind::Log, "solve game --depth 2 --hash 1 --log $OUT", true}};
    for (std::size_t format = 0; format < formats::kFormatNames.size(); ++format) {
        writers.push_back(
            {kind_of(static_cast<formats::Format>(format)),
             fmt::format("convert game --to {} --out $OUT", formats::kFormatNames[format]), true});
    }
    return writers;
}

struct Workplace {
    TemporaryFolder folder;

    Workplace() {
        std::filesystem::copy(data_file("released/0.1.0"), folder.path(""));
        std::ignore = folder.write("game", R"({"black":"A","moves":"f5d6"})");
        std::ignore = folder.write("ending", "e6f4e3f6g5d6e7f5c5");
    }

    [[nodiscard]] Run run(const std::string& commands) const {
        return run_shell(fmt::format(
            R"(cd '{}'; ENGINE="'{}'"; OUT=out; outflank() {{ "$OUTFLANK" "$@"; }}; {})",
            folder.path(""), scripted_engine_binary(), commands));
    }

    /// A file of each kind, most of them made by the commands themselves.
    [[nodiscard]] std::multimap<FileKind, std::string> samples() const {
        REQUIRE(run("outflank book export small.book --out edax.dat && outflank games add game "
                    "--base base")
                    .status == 0);
        std::map<FileKind, std::string> made;
        for (const Writer& writer : all_writers()) {
            if (!writer.is_quick) continue;
            INFO(writer.command);
            REQUIRE(run("rm -f out; outflank " + writer.command).status == 0);
            REQUIRE(kind_of_file(folder.path("out")) == writer.kind);
            made[writer.kind] = folder.read("out");
        }
        std::multimap<FileKind, std::string> files{made.begin(), made.end()};
        files.insert(
            {{FileKind::WthorNames, folder.read("out.JOU")},
             {FileKind::GameBase, folder.read("base")},
             {FileKind::EgaroucidBook, "DICUORAGE\3"},
             {FileKind::Weights, std::string{embedded_weights(FlipRule::Lines).substr(0, 4096)}},
             {FileKind::Guide, std::string{embedded_guide(FlipRule::Lines)}},
             {FileKind::Other, "f5d6\nwas how it began\n"},
             {FileKind::Other, "<!DOCTYPE html>\n<title>My page</title>\n"},
             {FileKind::Other, "{\"name\":\"my settings\"}\n"}});
        return files;
    }
};

}  // namespace

TEST_CASE("no output of any command replaces a file of another kind", "[slow]") {
    const Workplace place;
    const auto samples = place.samples();
    for (int kind = 0; kind <= static_cast<int>(FileKind::Other); ++kind)
        REQUIRE(samples.contains(static_cast<FileKind>(kind)));
    for (const Writer& writer : all_writers()) {
        for (const auto& [kind, contents] : samples) {
            INFO(writer.command << " on " << name_of(kind));
            const bool goes_ahead = kind == writer.kind && writer.takes_own_kind;
            if (goes_ahead && !writer.is_quick) continue;
            std::ignore = place.folder.write("out", contents);
            const Run run = place.run("outflank " + writer.command);
            REQUIRE(run.status == (goes_ahead ? 0 : 1));
            if (goes_ahead) continue;
            REQUIRE(bool{place.folder.read("out") == contents});
            REQUIRE_THAT(run.err, contains("out: "));
        }
    }
}

TEST_CASE(
    "a forced output replaces a file of another kind, and only then one that is being written") {
    const Workplace place;
    REQUIRE(place
                .run("outflank book export small.book --out edax.dat && outflank games add game "
                     "--base base")
                .status == 0);
    for (const Writer& writer : all_writers()) {
        if (!writer.is_quick) continue;
        INFO(writer.command);
        std::ignore = place.folder.write("out", "my notes\n");
        REQUIRE(place.run("outflank " + writer.command + " --force").status == 0);
        REQUIRE(kind_of_file(place.folder.path("out")) == writer.kind);
        if (writer.kind == FileKind::Book) continue;

        const system::AppendFile other_writer{place.folder.path("out")};
        REQUIRE_THAT(place.run("outflank " + writer.command).err,
                     contains("out: another process is writing"));
    }
}

TEST_CASE("no file is both an input and an output, or two outputs") {
    const Workplace place;
    REQUIRE(place
                .run("outflank convert game --to pgn --out a.pgn; ln -s a.pgn link; ln a.pgn twin; "
                     "echo 'hash=1' >config")
                .status == 0);
    const std::string game = place.folder.read("a.pgn");
    const std::string book = place.folder.read("small.book");
    for (const char* const command :
         {"convert a.pgn --to pgn --out ./a.pgn", "convert link --to pgn --out a.pgn",
          "convert twin --to pgn --out link", "convert - --to pgn --out a.pgn <a.pgn",
          "convert game --to pgn --out a.pgn >>a.pgn", "analyze game --out r --html ./r",
          "analyze game --out r --log r --force", "convert game --to wthor --out r.JOU",
          "gtp --book small.book --log small.book",
          "gtp --book small.book --log small.book --force",
          "analyze game --book small.book --html small.book",
          "solve game --config config --out config", "match a b --openings a.pgn --out a.pgn",
          "merge --root a.pgn solved-3-of-6.json --out a.pgn",
          "book export small.book --out small.book", "book export small.book --out r.egbk3"}) {
        INFO(command);
        CHECK(place.run(std::string{"outflank "} + command).status == 2);
    }
    CHECK(place.run("outflank analyze --html a.pgn game").status == 1);
    CHECK(place.folder.read("a.pgn") == game);
    CHECK(bool{place.folder.read("small.book") == book});
    CHECK(place.run("ls r r.*").out.empty());

    CHECK(place.run("outflank solve positions.obf --obf --out positions.obf --force").status == 0);
    CHECK(lines_of(place.folder.read("positions.obf")).size() == 7);
    CHECK(place.run("outflank convert - --to transcript --out a.pgn --force <a.pgn").status == 0);
    CHECK(place.folder.read("a.pgn") == "f5d6\n");
}

TEST_CASE("a run that is not whole replaces nothing") {
    const Workplace place;
    for (const char* const command :
         {"convert game $BAD --to pgn --out out", "convert game $BAD --to wthor --out out",
          "analyze game $BAD --depth 0 --html out", "solve ending $BAD --out out --force"}) {
        INFO(command);
        REQUIRE(place.run(fmt::format("rm -f out; outflank {}", command)).status == 0);
        const std::string whole = place.folder.read("out");
        const Run run = place.run(fmt::format("BAD='ending mistyped.pgn'; outflank {}", command));
        CHECK(run.status == 1);
        CHECK_THAT(run.err, contains("out: left as it was"));
        CHECK(place.folder.read("out") == whole);
    }
}

TEST_CASE("an interrupted convert leaves the old file") {
    const std::string signal = GENERATE("INT", "TERM");
    const TemporaryFolder folder;
    const std::string file = folder.write("all", "f5f6\n");
    system::ChildProcess convert{{"sh", "-c", R"(echo $$; exec "$@" 2>&1)", "sh", outflank_binary(),
                                  "convert", "-", "--to", "transcript", "--out", file}};
    const std::string id = convert.read_line(Seconds{60}).text;
    // The refusal shows that the game before it has been through.
    REQUIRE(convert.write("f5d6\nf5f5\n", Seconds{60}) == system::Transfer::Done);
    REQUIRE_THAT(convert.read_line(Seconds{60}).text, contains("stdin:2"));
    CHECK_THAT(run_outflank({"convert", "f5", "--to", "transcript", "--out", file}).err,
               contains("another process is writing"));
    run_shell("kill -s " + signal + " " + id);
    CHECK(convert.wait(Seconds{60}).value_or(system::ChildExit{}).code == 130);
    CHECK(folder.read("all") == "f5f6\n");
}

TEST_CASE("a book's second writer says that it waits, and keeps its work if it is interrupted",
          "[threads]") {
    const TemporaryFolder folder;
    const system::Replacement first_writer{folder.path("b")};
    system::ChildProcess add{{"sh", "-c", R"(echo $$; exec "$@" 2>&1)", "sh", outflank_binary(),
                              "book", "add", folder.path("b"), "f5d6", "--depth", "1"}};
    const std::string id = add.read_line(Seconds{60}).text;
    REQUIRE_THAT(add.read_line(Seconds{60}).text, contains("waiting for another process"));
    run_shell("kill -s INT " + id);
    CHECK_THAT(add.read_line(Seconds{60}).text, contains("this run's work is in"));
    CHECK_THAT(run_shell("\"$OUTFLANK\" book stats '" + folder.path("b") + "'.unsaved-*").out,
               contains("3 positions"));
}

}  // namespace outflank::test::gate
