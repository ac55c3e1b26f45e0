#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/host/child_process.hpp"
#include "player/games/game_base.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::games_command {
namespace {

using nlohmann::json;

constexpr std::string_view kGames = R"json(
{"black":"Anna Ångström","white":"Bo Berg","event":"Spring Open","date":"2020","moves":"f5d6c3d3c4f4","result":"B+10"}
{"black":"Anna Ångström","white":"Bo Borg","event":"Autumn Open","date":"2021","moves":"c4e3f5e6f6c5","result":"W+2"}
{"black":"Bo Berg","white":"Anna Ångström","event":"Club","date":"2022","moves":"f5f4e3","result":"0"}
{"black":"O'Neil\"; --","white":"ANGSTROM anna","date":"2022","moves":"d3e3f4","comment":"a note","result":"B+"}
)json";

/// A base with those games, in a data folder of its own.
struct Club {
    TemporaryFolder folder;
    std::string base = folder.path("outflank/games.sqlite");

    Club() {
        std::ignore = folder.write("games.json", kGames);
        REQUIRE(object("games add games.json --json") ==
                json{{"added", 4}, {"known", 0}, {"refused", 0}});
    }

    [[nodiscard]] Run run(const std::string& commands) const {
        return run_shell("cd '" + folder.path("") +
                         R"('; export XDG_DATA_HOME=$PWD; games() { "$OUTFLANK" games "$@"; }; )" +
                         commands);
    }

    [[nodiscard]] json object(const std::string& commands) const {
        const Run done = run(commands);
        INFO(commands << '\n' << done.err);
        REQUIRE(done.status == 0);
        return json::parse(done.out);
    }

    [[nodiscard]] std::size_t found(const std::string& filter) const {
        return lines_of(run("games find --json " + filter).out).size();
    }
};

std::string many_games(int count) {
    std::string text;
    for (int i = 0; i < count; ++i)
        text += fmt::format(R"({{"event":"{}","moves":"f5d6c3d3c4f4f6f3e6e7"}})", i) + '\n';
    return text;
}

}  // namespace

TEST_CASE("a game is added once, in any orientation, spelling or format") {
    const Club club;
    CHECK(club.object("games add . --json")["known"] == 4);
    for (const char* const format : {"pgn", "sgf", "ggf"}) {
        CHECK(club.object(
                  fmt::format("games find --to {} | games add - --json", format))["known"] == 4);
    }
    const auto added = [&](const std::string& game) {
        return club.object("games add --json '" + game + "'")["added"];
    };
    CHECK(
        added(
            R"({"black":"berg bo","white":"ANNA ANGSTROM","event":"club","date":"2022-05-01","moves":"D3 E3 F4"})") ==
        0);
    CHECK(
        added(
            R"({"black":"Bo Berg","white":"Anna Angstrom","event":"Cup","date":"2022","moves":"f5f4e3"})") ==
        1);
    const Run mixed = club.run("games add f5f5 e3 --rules cascade f5 --json");
    CHECK(mixed.status == 1);
    CHECK(club.object("games stats --json")["players"] == 4);
}

TEST_CASE("explore counts mirrored and transposed games, for the side to move and as asked") {
    const Club club;
    const json tiger = club.object("games explore c4e3f6e6f5 --json");
    CHECK((tiger["opening"] == "Tiger" && tiger["games"] == 2 && tiger["side"] == "O"));
    REQUIRE(tiger["moves"].size() == 1);
    const json& move = tiger["moves"][0];
    CHECK((move["move"] == "c5" && move["wins"] == 1 && move["losses"] == 1 &&
           move["mean_margin"] == -4));
    CHECK(move["book"].is_number());
    CHECK(club.object("games explore --json")["moves"].at(0)["move"] == "f5");
    CHECK(club.object("games explore f5 d6 --years 2021 --json")["games"] == 1);
    CHECK_THAT(club.run("games explore f5").out, contains("Perpendicular"));
    CHECK(lines_of(club.run("games explore f5 --csv").out).size() == 3);

    const json wthor = club.object("games add --quiet --base w '" + data_file("formats/wthor") +
                                   "' && games explore --base w --json");
    CHECK(wthor["moves"][0]["theoretical"]["games"] > 0);
}

TEST_CASE("find goes by position, players, event and years, and a name stays a name") {
    const Club club;
    CHECK(club.found("--player 'angstrom ANNA'") == 4);
    CHECK(club.found("--player ångs --opponent berg") == 2);
    CHECK(club.found("--black anna --opponent berg") == 1);
    CHECK(club.found("--white anna --opponent anna") == 0);
    CHECK(club.found("f5f4 --white anna") == 2);
    CHECK(club.found("--event open --years 2021-2030") == 1);
    CHECK(club.found("--rules cascade") == 0);
    const json odd = club.object(R"(games find --json --player "O'Neil\"; --")");
    CHECK((odd["black"] == "O'Neil\"; --" && odd["comment"] == "a note"));
    const Run several = club.run("games find --player bo");
    CHECK(several.status == 1);
    CHECK_THAT(several.err, contains("matches 2 players:\n  Bo Berg\n  Bo Borg\n"));
    const json review = club.object(
        R"(games find --black anna --limit 1 | "$OUTFLANK" analyze - --depth 1 --json)");
    CHECK((review["white"] == "Bo Berg" && review["opening"] == "Tiger"));
}

TEST_CASE("a player's repertoire has his habits and their cost, and his reviews are kept") {
    const Club club;
    const json before = club.object("games player anna --json");
    CHECK(
        (before["black"]["games"] == 2 && before["black"]["moves"][0]["moves"][0]["move"] == "d6"));
    const json& departure = before["white"]["departures"].at(0);
    CHECK((departure["line"] == "f5" && departure["move"] == "f4" && departure["games"] == 2 &&
           departure["cost"] > 1));
    CHECK(before["accuracy"].empty());

    const std::string review = "games review --white anna --depth 2 --hash 1";
    const std::string fresh = club.run(review + " --json").out;
    CHECK(lines_of(fresh).size() == 2);
    CHECK(club.run(review + " --json").out == fresh);
    CHECK(club.run("games review --depth 2 --hash 1")
              .out.starts_with("2 searched, 2 reviewed before"));
    const json last_year = club.object("games player anna --json")["accuracy"].back();
    CHECK((last_year["year"] == 2022 && last_year["phase"] == "opening" &&
           last_year["moves"] == 2 && last_year["mean_loss"] > 1));
    CHECK_THAT(club.run("games player anna").out,
               contains("Off the book's best line") && contains("Parallel"));
}

TEST_CASE("an add that is killed or interrupted loses nothing, and readers work meanwhile") {
    const std::string signal = GENERATE("KILL", "INT");
    const Club club;
    system::ChildProcess add{{"sh", "-c", R"(echo $$; exec "$@" 2>&1)", "sh", outflank_binary(),
                              "games", "add", "-", "--base", club.base}};
    const std::string id = add.read_line(Seconds{60}).text;
    // The refusal shows that the games before it have been through.
    REQUIRE(add.write(many_games(500) + R"({"moves":"f5f5"})"
                                        "\n",
                      Seconds{60}) == system::Transfer::Done);
    REQUIRE_THAT(add.read_line(Seconds{60}).text, contains("stdin:501"));
    CHECK(club.object("games explore --json")["games"] == 4);
    run_shell("kill -s " + signal + " " + id);
    REQUIRE(add.wait(Seconds{60}).has_value());
    CHECK(club.object("games explore --json")["games"] == 4);
    CHECK(club.object("games add --quiet f5f6 && games stats --json")["games"] == 5);
}

TEST_CASE("a full disk in mid-add loses nothing") {
    const Club club;
    std::ignore = club.folder.write("many", many_games(3000));
    const Run full = club.run("ulimit -f 800; games add many");
    CHECK(full.status == 1);
    CHECK_THAT(full.err, contains("games.sqlite: "));
    CHECK(club.object("games explore --json")["games"] == 4);
    CHECK(club.object("games add many --json")["added"] == 3000);
}

TEST_CASE("a file that is no base, or a later one, is refused by name and not touched") {
    const Club club;
    const auto patient = [](Seconds) { return true; };
    games::Database{club.folder.path("foreign"), true, patient}.execute("CREATE TABLE mine (x)");
    games::Database{club.base, false, patient}.execute("PRAGMA user_version = 2");
    for (const auto& [name, cause] :
         {std::pair{"games.json", "not an outflank game base"},
          {"foreign", "not an outflank game base"},
          {"outflank/games.sqlite", "game base version 2 is unknown"}}) {
        const std::string before = club.folder.read(name);
        for (const char* const command :
             {"add f5 --force", "explore", "find", "player anna", "review", "stats"}) {
            const Run run = club.run(fmt::format("games {} --base {}", command, name));
            CHECK(run.status == 1);
            CHECK_THAT(run.err, contains(fmt::format("{}: {}", name, cause)));
        }
        CHECK(bool{club.folder.read(name) == before});
    }
    CHECK_THAT(club.run("games stats --base none; ls none").err,
               contains("there is no base yet") && contains("ls: "));
}

}  // namespace outflank::test::games_command
