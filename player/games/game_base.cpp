#include "player/games/game_base.hpp"

#include <fmt/format.h>

#include "formats/lines/board_line.hpp"
#include "formats/reader.hpp"
#include "player/file_kind.hpp"

namespace outflank::games {
namespace {

constexpr int kSchemaVersion = 1;
constexpr Seconds kReadersPatience{10};

constexpr std::string_view kSchema = R"sql(
CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE);
CREATE TABLE events (id INTEGER PRIMARY KEY, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE);
CREATE TABLE games (
  id INTEGER PRIMARY KEY, identity INTEGER NOT NULL UNIQUE,
  rules TEXT NOT NULL, start TEXT, moves TEXT NOT NULL,
  black INTEGER REFERENCES players, white INTEGER REFERENCES players,
  event INTEGER REFERENCES events, date TEXT, year INTEGER,
  winner INTEGER, margin INTEGER, perfect_margin INTEGER, perfect_empties INTEGER, record TEXT);
CREATE TRIGGER games_stay BEFORE DELETE ON games
  BEGIN SELECT RAISE(ABORT, 'the index of positions would no longer match the games'); END;
CREATE TRIGGER games_stay_alike BEFORE UPDATE ON games
  BEGIN SELECT RAISE(ABORT, 'the index of positions would no longer match the games'); END;

CREATE TABLE segments (first_game INTEGER PRIMARY KEY, games INTEGER NOT NULL);
CREATE TABLE segment_outcomes (first_game INTEGER PRIMARY KEY, packed BLOB NOT NULL);
CREATE TABLE segment_parties (first_game INTEGER PRIMARY KEY, packed BLOB NOT NULL);
CREATE TABLE segment_visits (bucket INTEGER PRIMARY KEY, packed BLOB NOT NULL);

CREATE TABLE reviews (
  id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games,
  asked TEXT NOT NULL, weights TEXT NOT NULL, book TEXT NOT NULL, UNIQUE (game, asked, weights, book));
CREATE TABLE reviewed_moves (
  review INTEGER NOT NULL REFERENCES reviews, ply INTEGER NOT NULL, side TEXT NOT NULL,
  empties INTEGER NOT NULL, move TEXT NOT NULL, score REAL NOT NULL, best TEXT NOT NULL,
  best_score REAL NOT NULL, exact INTEGER NOT NULL, book INTEGER NOT NULL, given INTEGER NOT NULL,
  PRIMARY KEY (review, ply)) WITHOUT ROWID;

CREATE VIEW game_list AS
  SELECT g.id, g.rules, b.name AS black, w.name AS white, e.name AS event, g.date, g.year,
    g.winner, g.margin, g.perfect_margin, g.perfect_empties, g.start, g.moves, g.record
  FROM games g LEFT JOIN players b ON b.id = g.black LEFT JOIN players w ON w.id = g.white
    LEFT JOIN events e ON e.id = g.event;
CREATE VIEW accuracy AS
  SELECT p.name AS player, g.rules, g.year,
    CASE WHEN m.empties > 40 THEN 'opening' WHEN m.empties > 20 THEN 'midgame' ELSE 'endgame' END AS phase,
    count(*) AS moves, sum(m.best_score = m.score) AS best_moves, avg(m.best_score - m.score) AS mean_loss
  FROM (SELECT game, max(id) AS id FROM reviews GROUP BY game) r JOIN games g ON g.id = r.game
    JOIN reviewed_moves m ON m.review = r.id
    JOIN players p ON p.id = CASE m.side WHEN 'X' THEN g.black ELSE g.white END
  WHERE NOT m.given GROUP BY p.id, g.rules, g.year, phase;
)sql";

const std::filesystem::path& checked(const std::filesystem::path& path, GameBase::Access access) {
    const std::optional<FileKind> kind = kind_of_file(path);
    std::error_code ignored;
    if ((kind && kind != FileKind::GameBase) ||
        (!kind && std::filesystem::is_other(path, ignored))) {
        throw Error{path.string() + ": not an outflank game base"};
    }
    if (!kind && access == GameBase::Access::Existing)
        throw Error{path.string() + ": there is no base yet; `outflank games add` makes one"};
    return path;  // NOLINT(bugprone-return-const-ref-from-parameter): it is used at once
}

std::int64_t version_of(const Database& database) {
    return Statement{database, "PRAGMA user_version"}.run().value_or(0);
}

/// The file is marked as ours before it has a log, so that its first bytes tell what it is.
void create_schema(const Database& database) {
    database.execute("PRAGMA page_size = 16384");
    Transaction transaction{database, Transaction::Purpose::Writing};
    if (version_of(database) != 0) return;
    database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                 kGameBaseId, kSchemaVersion, kSchema));
    transaction.commit();
}

}  // namespace

GameBase::GameBase(const std::filesystem::path& path, Access access,
                   Database::KeepWaiting keep_waiting)
    : database_{checked(path, access), access == Access::Create,
                keep_waiting ? std::move(keep_waiting)
                             : [](Seconds waited) { return waited < kReadersPatience; }} {
    if (version_of(database_) == 0 && access == Access::Create) create_schema(database_);
    if (const std::int64_t version = version_of(database_); version != kSchemaVersion) {
        throw Error{
            fmt::format("{}: game base version {} is unknown; this outflank reads version {}",
                        path.string(), version, kSchemaVersion)};
    }
    if (access == Access::Create) database_.execute("PRAGMA journal_mode = WAL");
}

GameNumber GameBase::last_number() const {
    return Statement{database_, "SELECT max(id) FROM games"}.run().value_or(0);
}

formats::Record GameBase::record(GameNumber number) {
    if (!select_record_) {
        select_record_.emplace(
            database_,
            "SELECT record, black, white, event, date, winner, margin, perfect_margin, "
            "perfect_empties, rules, start, moves FROM game_list WHERE id = ?");
    }
    Statement& row = select_record_->with(number);
    if (!row.next()) throw Error{fmt::format("{}: game {} is missing", database_.name(), number)};
    formats::Record record;
    if (!row.is_null(0)) {
        record = formats::parse_record(row.text(0));
    } else {
        record = {.game = game_at(row, 9),
                  .players = {std::string{row.text(1)}, std::string{row.text(2)}},
                  .event = std::string{row.text(3)},
                  .date = std::string{row.text(4)}};
        if (!row.is_null(5)) record.result.emplace();
        if (row.integer(5) != 0)
            record.result->winner = row.integer(5) > 0 ? Colour::Black : Colour::White;
        if (record.result && !row.is_null(6))
            record.result->black_margin = Discs{static_cast<int>(row.integer(6))};
        record.set_tag(formats::tags::kPerfectScore, row.text(7));
        record.set_tag(formats::tags::kPerfectEmpties, row.text(8));
    }
    record.place = {.source = database_.name(), .game = number};
    row.run();
    return record;
}

Game game_at(const Statement& row, int first_column) {
    const std::optional<Rules> rules = rules_named(row.text(first_column));
    if (!rules) throw Error{"a game in the base has unknown rules"};
    Game game{row.is_null(first_column + 1)
                  ? Position{*rules}
                  : formats::parse_board_field(row.text(first_column + 1), *rules)};
    const std::string_view moves = row.text(first_column + 2);
    for (std::size_t at = 0; at < moves.size(); at += 2) {
        const std::optional<Square> square = Square::parse(moves.substr(at, 2));
        if (!square) throw Error{"a game in the base has a move that is no square"};
        game.play(*square);
    }
    return game;
}

}  // namespace outflank::games
