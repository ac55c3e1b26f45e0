// Seeded random records go through each writer and come back.
#include "formats/lines/diagram.hpp"
#include "formats/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::round_trip {
namespace {

using formats::Format;
using formats::Record;

constexpr int kRecords = 150;

/// Made of what means something in one format or another.
std::string awkward_text(Random& random) {
    constexpr std::array kPieces{"]",        "[",      "\\", "\"", "(;GM[2]", ";)", "}", "{\"",
                                 "<script>", "f5d6c3", "é",  "棋", " ",       "%",  ":", "]B[a1"};
    std::string text = "A";
    for (int left = random.between(0, 5); left > 0; --left) {
        text += kPieces[random.bits() % kPieces.size()];
    }
    return text;
}

Game random_game(Random& random, const Position& start) {
    Game game{start};
    for (int left = random.between(0, 120); left > 0 && !game.position().is_over(); --left) {
        const std::vector<Move> moves = game.position().legal_moves();
        game.play(moves[random.bits() % moves.size()]);
    }
    return game;
}

Position random_start(Random& random, Rules rules) {
    return random.between(0, 1) == 0 ? Position{rules}
                                     : scattered_position(random, rules, random.between(0, 64));
}

Record random_record(Random& random) {
    Record record{
        .game = random_game(random, random_start(random, kAllRules[random.between(0, 2)])),
        .players = {awkward_text(random), awkward_text(random)},
        .event = awkward_text(random),
        .site = awkward_text(random),
        .date = std::string{"2024-03-11"}.substr(0, 4 + 3 * random.between(0, 2)),
        .comment = awkward_text(random)};
    if (random.between(0, 1) == 0) {
        record.result = formats::GameResult::by_margin(kMarginStep * random.between(-32, 32));
    } else if (!record.game.outcome() && random.between(0, 1) == 0) {
        record.result = formats::GameResult{.winner = Colour::White};
        record.set_tag(formats::tags::kTermination, formats::tags::kForfeited);
    }
    for (const char* const name : {"Time", "Round", "BlackElo", "Opening", "KB", "PB"}) {
        if (random.between(0, 1) == 0) record.set_tag(name, awkward_text(random));
    }
    record.notes.resize(record.game.history().size());
    for (formats::MoveNote& note : record.notes) {
        if (random.between(0, 3) == 0) note.evaluation = random.between(-6400, 6400) / 100.0;
        if (random.between(0, 3) == 0) note.time = Seconds{random.between(0, 99999) / 1000.0};
        if (random.between(0, 9) == 0) note.comment = "A ] \\ \" (; é";
    }
    return record;
}

std::string written(Format format, const std::vector<Record>& records,
                    const std::optional<std::filesystem::path>& file = std::nullopt) {
    const auto writer = formats::Writer::create(format, file);
    std::string bytes;
    for (const Record& record : records) bytes += writer->add(record);
    return bytes + writer->finish();
}

void check_same(const Reading& reading, const std::vector<Record>& records) {
    CAPTURE(reading.refusals);
    REQUIRE(reading.refusals.empty());
    REQUIRE(reading.records.size() == records.size());
    for (std::size_t i = 0; i < records.size(); ++i) {
        REQUIRE(contents_of(reading.records[i]) == contents_of(records[i]));
    }
}

}  // namespace

TEST_CASE("GGF, SGF, PGN and JSON give back the whole record", "[formats]") {
    Random random{7};
    std::vector<Record> records(kRecords);
    for (Record& record : records) record = random_record(random);
    for (const Format format : {Format::Ggf, Format::Sgf, Format::Pgn, Format::Json}) {
        CAPTURE(format);
        check_same(Reading{written(format, records)}, records);
    }
}

TEST_CASE("WTHOR gives back games, names and scores", "[formats]") {
    Random random{8};
    std::vector<Record> records(kRecords);
    for (Record& record : records) {
        record = {.game = random_game(random, Position{}),
                  .players = {"Joueur é" + std::to_string(random.between(1, 30)), "Engine B"},
                  .event = "Event " + std::to_string(random.between(1, 3)),
                  .date = "2024",
                  .result = formats::GameResult::by_margin(kMarginStep * random.between(-32, 32))};
        if (!record.game.history().empty() && record.game.history().back().move.is_pass())
            record.game.undo();
    }
    const TemporaryFolder folder;
    const std::string bytes = written(Format::Wthor, records, folder.path("games.wtb"));
    check_same(Reading{formats::Reader::open(folder.write("games.wtb", bytes))}, records);
}

TEST_CASE("Transcripts, OBF and diagrams give back games and positions", "[formats]") {
    Random random{9};
    for (const Rules rules : kAllRules) {
        std::vector<Record> games(kRecords);
        std::vector<Record> problems;
        std::vector<Record> positions;
        std::string diagrams;
        for (Record& record : games) {
            record.game = random_game(random, random_start(random, rules));
            if (!record.game.history().empty() && record.game.history().back().move.is_pass()) {
                record.game.undo();
            }
            const Position& position = record.game.position();
            problems.push_back({.game = Game{position}});
            for (const Move move : position.legal_moves()) {
                problems.back().answers.push_back({move, kMarginStep * random.between(-32, 32)});
            }
            if (position.is_over()) continue;  // its diagram names no side
            positions.push_back({.game = Game{position}});
            diagrams += formats::diagram_of(position);
        }
        const auto read = [rules](const std::string& text) {
            return Reading{formats::Reader::of_text(text, rules, "in")};
        };
        check_same(read(written(Format::Transcript, games)), games);
        check_same(read(written(Format::Obf, problems)), problems);
        check_same(read(diagrams), positions);
    }
}

TEST_CASE("Othello Quest's form gives back the game", "[formats]") {
    Random random{10};
    for (int i = 0; i < kRecords; ++i) {
        const Game game = random_game(random, Position{});
        std::string text = R"({"position":{"startPos":"","moves":[)";
        for (const Move move : game.moves()) {
            text += R"({"m":")" + (move.is_pass() ? "-" : move.name()) + R"(","t":10},)";
        }
        CHECK(formats::parse_record(text + R"({"t":0}]}})").game.moves() == game.moves());
    }
}

}  // namespace outflank::test::round_trip
