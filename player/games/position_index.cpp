#include "player/games/position_index.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "engine/symmetry.hpp"

namespace outflank::games {
namespace {

// A visit is one word. From the top: the rest of the key, the game within its segment, the mover,
// and the square.
constexpr int kSquareBits = 7;
constexpr int kGameBits = 14;
constexpr int kPayloadBits = kGameBits + 1 + kSquareBits;
constexpr int kBucketBits = 10;
constexpr GameNumber kSegmentGames = GameNumber{1} << kGameBits;
constexpr std::uint64_t kNoSquare = kSquareCount;

/// A hash of 52 bits: among ten million positions, a stranger's is met once in 450 million queries.
struct IndexKey {
    std::int64_t bucket;
    std::uint64_t rest;

    explicit IndexKey(const Position& position) {
        const Board board = canonical(position.board());
        const std::uint64_t first =
            Random{board.mover.bits(), static_cast<std::uint64_t>(position.rules())}.bits();
        const std::uint64_t hash = Random{first, board.opponent.bits()}.bits();
        bucket = static_cast<std::int64_t>(hash % (1U << kBucketBits));
        rest = hash >> kPayloadBits;
    }
};

std::int64_t bucket_row(GameNumber first_game, std::int64_t bucket) {
    return (first_game << kBucketBits) + bucket;
}

using Buckets = std::vector<std::vector<std::uint64_t>>;

void add_visits(const Game& game, std::uint64_t place_in_segment, Buckets& buckets) {
    const auto add = [&](const Position& position, std::uint64_t square) {
        const IndexKey key{position};
        const std::uint64_t mover = position.side() == Colour::Black ? 0 : 1;
        buckets[key.bucket].push_back(key.rest << kPayloadBits |
                                      (place_in_segment << 1 | mover) << kSquareBits | square);
    };
    for (const Game::Step& step : game.history()) {
        const Position turn =
            step.colour == step.before.side() ? step.before : step.before.after(Move::pass());
        add(turn, alike_square(turn.board(), step.move.square()).index());
    }
    const Position& last = game.position();
    add(last.must_pass() ? last.after(Move::pass()) : last, kNoSquare);
}

void write_segment(const Database& database, GameNumber first, GameNumber count) {
    std::vector<PackedOutcome> outcomes;
    std::vector<Parties> parties;
    Buckets buckets(1U << kBucketBits);
    Statement row{database,
                  "SELECT winner, margin, perfect_margin, perfect_empties, black, white, event, "
                  "year, rules, start, moves FROM games WHERE id BETWEEN ? AND ? ORDER BY id"};
    const auto small = [&](int column) {
        return static_cast<std::int8_t>(row.is_null(column) ? PackedOutcome::kUnknown
                                                            : row.integer(column));
    };
    const auto id = [&](int column) { return static_cast<std::uint32_t>(row.integer(column)); };
    for (row.with(first, first + count - 1); row.next();) {
        add_visits(game_at(row, 8), outcomes.size(), buckets);
        outcomes.push_back({small(0), small(1), small(2), small(3)});
        parties.push_back({id(4), id(5), id(6), id(7)});
    }
    if (std::ssize(outcomes) != count)
        throw Error{database.name() + ": the games' numbers have a gap"};

    Statement{database, "INSERT INTO segments VALUES (?, ?)"}.with(first, count).run();
    Statement{database, "INSERT INTO segment_outcomes VALUES (?, ?)"}
        .with(first, Blob::of<PackedOutcome>(outcomes))
        .run();
    Statement{database, "INSERT INTO segment_parties VALUES (?, ?)"}
        .with(first, Blob::of<Parties>(parties))
        .run();
    Statement insert{database, "INSERT INTO segment_visits VALUES (?, ?)"};
    for (std::int64_t bucket = 0; bucket < std::ssize(buckets); ++bucket) {
        std::ranges::sort(buckets[bucket]);
        if (!buckets[bucket].empty())
            insert.with(bucket_row(first, bucket), Blob::of<std::uint64_t>(buckets[bucket])).run();
    }
}

/// Drops the last segments for as long as each is no more than twice what follows it, so that many
/// small adds leave few segments. Returns the first game that is then not indexed.
GameNumber reopen_small_segments(const Database& database, GameNumber first, GameNumber end) {
    Statement row{database, "SELECT first_game, games FROM segments ORDER BY first_game DESC"};
    while (row.next() && row.integer(1) < kSegmentGames && row.integer(1) <= 2 * (end - first))
        first = row.integer(0);
    row.with();
    for (const std::string table : {"segments", "segment_outcomes", "segment_parties"}) {
        Statement{database, "DELETE FROM " + table + " WHERE first_game >= ?"}.with(first).run();
    }
    Statement{database, "DELETE FROM segment_visits WHERE bucket >= ?"}
        .with(bucket_row(first, 0))
        .run();
    return first;
}

/// One column of the segments.
template <typename T>
class SegmentColumn {
public:
    SegmentColumn(const Database& database, const std::string& table)
        : database_{database},
          select_{database, "SELECT packed FROM " + table + " WHERE rowid = ?"} {}

    /// Empty if there is no such row.
    const std::vector<T>& load(std::int64_t row) {
        values_.clear();
        if (select_.with(row).next()) select_.read_array(0, values_);
        return values_;
    }

    [[nodiscard]] const T& at(std::size_t place) const {
        if (place >= values_.size())
            throw Error{database_.name() + ": the index of positions is damaged"};
        return values_[place];
    }

private:
    const Database& database_;
    Statement select_;
    std::vector<T> values_;
};

}  // namespace

Square alike_square(Board board, Square square) {
    const Board image = canonical(board);
    int lowest = kSquareCount;
    for (const Symmetry symmetry : kSymmetries) {
        if (symmetry(board) == image) lowest = std::min(lowest, symmetry(square).index());
    }
    return Square{lowest};
}

void index_new_games(const GameBase& base, bool is_last) {
    const Database& database = base.database();
    const GameNumber end = base.last_number() + 1;
    GameNumber first =
        Statement{database, "SELECT max(first_game + games) FROM segments"}.run().value_or(1);
    const GameNumber fewest = is_last ? 1 : kSegmentGames;
    if (end - first < fewest) return;
    for (first = reopen_small_segments(database, first, end); end - first >= fewest;
         first += kSegmentGames) {
        write_segment(database, first, std::min(end - first, kSegmentGames));
    }
}

void for_each_visit(const GameBase& base, const Position& position, const PartiesFilter& filter,
                    const std::function<void(const Visit&)>& receive) {
    const Database& database = base.database();
    const IndexKey key{position};
    SegmentColumn<std::uint64_t> visits{database, "segment_visits"};
    SegmentColumn<PackedOutcome> outcomes{database, "segment_outcomes"};
    SegmentColumn<Parties> parties{database, "segment_parties"};
    for (Statement segment{database, "SELECT first_game FROM segments ORDER BY first_game"};
         segment.next();) {
        const GameNumber first = segment.integer(0);
        const auto found =
            std::ranges::equal_range(visits.load(bucket_row(first, key.bucket)), key.rest, {},
                                     [](std::uint64_t word) { return word >> kPayloadBits; });
        if (found.empty()) continue;
        outcomes.load(first);
        if (filter) parties.load(first);
        for (const std::uint64_t word : found) {
            const std::size_t place = (word >> (kSquareBits + 1)) % kSegmentGames;
            if (filter && !filter(parties.at(place))) continue;
            const std::uint64_t square = word % (1U << kSquareBits);
            receive({.game = first + static_cast<GameNumber>(place),
                     .mover = (word >> kSquareBits & 1) == 0 ? Colour::Black : Colour::White,
                     .played = square < kNoSquare ? std::optional{Square{static_cast<int>(square)}}
                                                  : std::nullopt,
                     .outcome = outcomes.at(place)});
        }
    }
}

void for_each_game(const GameBase& base, const PartiesFilter& filter,
                   const std::function<void(GameNumber)>& receive) {
    std::vector<Parties> parties;
    for (Statement segment{base.database(),
                           "SELECT first_game, packed FROM segment_parties ORDER BY first_game"};
         segment.next();) {
        segment.read_array(1, parties);
        for (GameNumber place = 0; place < std::ssize(parties); ++place) {
            if (!filter || filter(parties[place])) receive(segment.integer(0) + place);
        }
    }
}

}  // namespace outflank::games
