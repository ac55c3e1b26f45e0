#include "player/book/prospects.hpp"

#include "search/draw.hpp"

namespace outflank::book {
namespace {

/// Other programs keep whole discs, so their values may disagree by one.
constexpr Score kRoundingSlack = to_score(Discs{1});
/// A move that takes all of the allowance is a twentieth as likely as the best.
constexpr double kTolerancesPerAllowance = 3;

std::vector<Move> best_play_after(const Graph& book, Position position, Prospect first) {
    std::vector<Move> line;
    for (Prospect move = first;;) {
        line.emplace_back(move.square);
        if (!move.is_link) return line;
        position = position.after(move.square);
        if (position.must_pass()) {
            line.push_back(Move::pass());
            position = position.after(Move::pass());
        }
        const Prospects next = prospects_of(book, position);
        if (!next.names_best_move()) return line;
        move = next.moves.front();
    }
}

}  // namespace

std::optional<Score> Prospects::best_score() const {
    if (moves.empty()) return unknown;
    return std::max(moves.front().score, unknown.value_or(-kInfinity));
}

bool Prospects::names_best_move() const {
    return !moves.empty() && moves.front().score + kRoundingSlack >= unknown.value_or(-kInfinity);
}

Prospects prospects_of(const Graph& book, const Position& position) {
    const std::optional<Entry> entry = book.find(canonical(position.board()));
    if (!entry) return {};
    const Symmetry to_entry = symmetry_onto(position.board(), entry->board());
    const std::optional<Leaf> leaf = entry->leaf();

    Prospects prospects;
    bool has_leaf = false;
    for (const Square square : position.legal_squares()) {
        const BoardKey key{position.after(square)};
        if (const std::optional<Entry> next = book.find(key.board)) {
            prospects.moves.push_back(
                {square, key.for_last_mover(next->score()), {next->depth(), next->games()}, true});
        } else if (leaf && to_entry(square) == leaf->square) {
            prospects.moves.push_back({square, leaf->score, {entry->depth(), 0}, false});
            has_leaf = true;
        }
    }
    std::stable_sort(prospects.moves.begin(), prospects.moves.end(),
                     [](const Prospect& a, const Prospect& b) { return a.score > b.score; });
    if (!has_leaf && std::ssize(prospects.moves) < position.legal_squares().count()) {
        // A leaf that has since become a link was the best of the rest.
        prospects.unknown = leaf ? leaf->score : entry->score();
    }
    return prospects;
}

std::vector<Line> lines_of(const Graph& book, const Position& position) {
    const Prospects prospects = prospects_of(book, position);
    std::vector<Line> lines;
    if (!prospects.names_best_move()) return lines;
    for (const Prospect& move : prospects.moves) {
        lines.push_back({.move = move.square,
                         .score = move.score,
                         .pv = best_play_after(book, position, move),
                         .book = move.note});
    }
    return lines;
}

Score conceded_in(const Graph& book, const Game& game, Colour colour) {
    Score total{0};
    for (const Game::Step& step : game.history()) {
        if (step.colour != colour) continue;
        const Position turn =
            step.before.side() == colour ? step.before : step.before.after(Move::pass());
        const std::vector<Prospect> moves = prospects_of(book, turn).moves;
        for (const Prospect& move : moves) {
            if (Move{move.square} == step.move) total += moves.front().score - move.score;
        }
    }
    return total;
}

const Line& pick_within(std::span<const Line> lines, Score loss, Random& random) {
    const Score least = lines.front().score - std::max(loss, Score{0});
    const auto count =
        std::ranges::count_if(lines, [least](const Line& line) { return line.score >= least; });
    // Even chances would spend nearly all of the allowance in nearly every game.
    const double tolerance = in_discs(std::max(loss, Score{1})) / kTolerancesPerAllowance;
    return draw_line(lines.first(count), tolerance, random);
}

}  // namespace outflank::book
