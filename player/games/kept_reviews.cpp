#include "player/games/kept_reviews.hpp"

#include "player/review/reviewer.hpp"

namespace outflank::games {

std::optional<std::vector<MoveReview>> kept_review(const GameBase& base, const ReviewKey& key,
                                                   const Game& game) {
    Statement row{base.database(),
                  "SELECT m.score, m.best, m.best_score, m.exact, m.book, m.given FROM reviews r "
                  "JOIN reviewed_moves m ON m.review = r.id "
                  "WHERE r.game = ? AND r.asked = coalesce(?, '') AND r.weights = ? AND r.book = ? "
                  "ORDER BY m.ply"};
    row.with(key.game, key.asked, key.weights, key.book);
    std::vector<MoveReview> moves = moves_played_in(game);
    for (MoveReview& move : moves) {
        const std::optional<Square> best = row.next() ? Square::parse(row.text(1)) : std::nullopt;
        if (!best) return std::nullopt;
        move.score = nearest_score(row.number(0));
        move.best = *best;
        move.best_score = nearest_score(row.number(2));
        move.exact = row.integer(3) != 0;
        move.from_book = row.integer(4) != 0;
        move.is_given = row.integer(5) != 0;
    }
    return moves;
}

void keep_review(const GameBase& base, const ReviewKey& key, std::span<const MoveReview> moves) {
    const Database& database = base.database();
    Transaction transaction{database, Transaction::Purpose::Writing};
    const std::optional<std::int64_t> review =
        Statement{
            database,
            "INSERT OR IGNORE INTO reviews VALUES (NULL, ?, coalesce(?, ''), ?, ?) RETURNING id"}
            .with(key.game, key.asked, key.weights, key.book)
            .run();
    if (!review) return;
    Statement insert{database,
                     "INSERT INTO reviewed_moves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"};
    for (const MoveReview& move : moves) {
        insert
            .with(*review, move.number, std::string{symbol_of(move.side())}, move.before.empties(),
                  move.move.name(), in_discs(move.score), move.best.name(),
                  in_discs(move.best_score), move.exact, move.from_book, move.is_given)
            .run();
    }
    transaction.commit();
}

std::vector<PhaseAccuracy> accuracy_of(const GameBase& base, std::string_view player, Rules rules) {
    Statement row{base.database(),
                  "SELECT year, phase, moves, best_moves, mean_loss FROM accuracy WHERE player = ? "
                  "AND rules = ? ORDER BY year, phase DESC"};
    std::vector<PhaseAccuracy> rows;
    for (row.with(player, rule_set(rules).name); row.next();) {
        rows.push_back({static_cast<int>(row.integer(0)), std::string{row.text(1)}, row.integer(2),
                        row.integer(3), row.number(4)});
    }
    return rows;
}

}  // namespace outflank::games
