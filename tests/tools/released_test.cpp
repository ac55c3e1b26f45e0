// Files that earlier releases wrote. Never make them anew: they are what users have.
#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::released {
namespace {

using nlohmann::json;

/// A copy of one release's files.
struct Release {
    TemporaryFolder folder;

    Release() { std::filesystem::copy(data_file("released/0.1.0"), folder.path("")); }

    [[nodiscard]] std::string output_of(const std::string& arguments) const {
        const Run run = run_shell("cd '" + folder.path("") + "' && \"$OUTFLANK\" " + arguments);
        INFO(arguments << '\n' << run.err);
        REQUIRE(run.status == 0);
        return run.out;
    }

    /// Resumes a file, which must keep its whole lines and gain the others.
    void resume(const std::string& command, const std::string& name, int had, int total) const {
        const std::vector<std::string> before = lines_of(folder.read(name));
        const std::string added = output_of(command + " --json --resume --out " + name);
        CHECK(std::ssize(lines_of(added)) == total - had);
        const std::vector<std::string> after = lines_of(folder.read(name));
        REQUIRE(std::ssize(after) == total);
        for (int line = 0; line < had; ++line) CHECK(after[line] == before[line]);
        for (int line = 0; line < total; ++line)
            CHECK(json::parse(after[line])["index"] == line + 1);
        CHECK(std::ssize(lines_of(output_of("merge --json " + name))) == total);
    }
};

}  // namespace

TEST_CASE("a released book gives the values that it gave then") {
    const Release release;
    CHECK(json::parse(release.output_of("book stats small.book --json")) ==
          json::parse(release.folder.read("small.book.stats.json")));
    CHECK(json::parse(release.output_of("book show small.book f5d6 --json")) ==
          json::parse(release.folder.read("small.book.f5d6.json")));
    CHECK_THAT(release.output_of("book check small.book"), contains("200 positions, none damaged"));
}

TEST_CASE("released results are resumed") {
    const Release release;
    release.resume("solve positions.obf", "solved-3-of-6.json", 3, 6);
    release.resume("analyze games.txt --depth 2", "reviewed-2-of-4.json", 2, 4);
}

TEST_CASE("a released match is merged and converted") {
    const Release release;
    const json summary = json::parse(release.output_of("merge match-4-games.ggf --json"));
    CHECK(summary["wins"] == 1);
    CHECK(summary["losses"] == 3);
    CHECK(release.output_of("convert match-4-games.ggf --to transcript") ==
          release.folder.read("games.txt"));
}

}  // namespace outflank::test::released
