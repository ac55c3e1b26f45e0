#include "tools/train/self_play.hpp"

#include <array>
#include <cmath>
#include <optional>

namespace outflank::train {
namespace {

/// A search spends most of its time in positions that good play never reaches, so the games differ
/// in how many random moves open them and how often one is thrown in later.
struct Temperament {
    int most_opening_moves;
    double blunder_rate;
    /// In its place, for a side that is well ahead. This keeps games close, where precision counts.
    double leader_blunder_rate;
};
constexpr std::array<Temperament, 6> kTemperaments{{{8, 0.03, 0.25},
                                                    {12, 0.03, 0.4},
                                                    {16, 0.06, 0.4},
                                                    {12, 0.03, 0.03},
                                                    {20, 0.15, 0.15},
                                                    {44, 0.08, 0.08}}};
constexpr Score kClearLead = to_score(Discs{6});
constexpr int kFewestOpeningMoves = 4;

struct SearchedPly {
    Colour side;
    std::optional<Score> value;
    /// Whether the move was the search's choice, so that what followed says something of the value.
    bool is_best;
};

Rules pick_rules(FlipRule flip_rule, Random& random) {
    for (;;) {
        const RuleSet& rules = kRuleSets[random.bits() % kRuleSets.size()];
        if (rules.flip_rule == flip_rule) return rules.id;
    }
}

void label_backward(LabelledGame& game, std::span<const SearchedPly> plies, const Position& end,
                    double hindsight) {
    double label = to_score(end.board().final_margin()).count();
    Colour viewpoint = end.side();
    for (std::size_t i = plies.size(); i-- > 0 && plies[i].value;) {
        const SearchedPly& ply = plies[i];
        const double later = ply.side == viewpoint ? label : -label;
        label = std::lerp(ply.value->count(), later, ply.is_best ? hindsight : 0.0);
        viewpoint = ply.side;
        game.plies[i].label = static_cast<std::int16_t>(std::lround(label));
    }
}

}  // namespace

LabelledGame play_labelled_game(Searcher& searcher, FlipRule flip_rule,
                                const SelfPlaySettings& settings, Random random) {
    searcher.forget();
    LabelledGame game{.rules = pick_rules(flip_rule, random)};
    const Temperament temperament = kTemperaments[random.bits() % kTemperaments.size()];
    const int searched_from =
        Position{}.empties() - random.between(kFewestOpeningMoves, temperament.most_opening_moves);

    std::vector<SearchedPly> plies;
    Position position{game.rules};
    while (!position.is_over()) {
        if (position.must_pass()) position = position.after(Move::pass());
        Square square = random.pick(position.legal_squares());
        SearchedPly ply{.side = position.side(), .value = std::nullopt, .is_best = false};
        if (position.empties() <= searched_from) {
            Request request{.position = position};
            if (position.empties() > settings.exact_empties) request.limits.depth = settings.depth;
            const Result result = searcher.search(request);
            const Square best = result.lines.front().move.square();
            const double blunder_rate = result.score > kClearLead ? temperament.leader_blunder_rate
                                                                  : temperament.blunder_rate;
            if (random.fraction() >= blunder_rate) square = best;
            ply.value = result.score;
            ply.is_best = square == best;
        }
        plies.push_back(ply);
        game.plies.push_back({square, LabelledGame::kUnlabelled});
        position = position.after(square);
    }
    game.plies.shrink_to_fit();
    label_backward(game, plies, position, settings.hindsight);
    return game;
}

}  // namespace outflank::train
