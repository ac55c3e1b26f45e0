#include "tools/train/self_play.hpp"

#include <array>
#include <cmath>
#include <deque>
#include <utility>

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
/// The last gives routs, without which the largest margins would hardly be seen.
constexpr std::array<Temperament, 7> kTemperaments{{{8, 0.03, 0.25},
                                                    {12, 0.03, 0.4},
                                                    {16, 0.06, 0.4},
                                                    {12, 0.03, 0.03},
                                                    {20, 0.15, 0.15},
                                                    {44, 0.08, 0.08},
                                                    {24, 0.4, 0}}};
constexpr Score kClearLead = to_score(Discs{6});
constexpr int kFewestOpeningMoves = 4;

struct Appraisal {
    Score value;
    Square best;
    bool is_exact;
};

/// Appraises the positions of one game in turn. A proof serves for as long as the game keeps to its
/// line.
class Teacher {
public:
    Teacher(Searcher& searcher, const SelfPlaySettings& settings)
        : searcher_{searcher}, settings_{settings} {
        searcher.forget();
    }

    /// The mover has a move.
    Appraisal appraise(const Position& position) {
        if (!proved_.empty() && proved_.front().first == position.board()) return take_proved();
        Request request{.position = position};
        if (position.empties() > settings_.exact_empties) request.limits.depth = settings_.depth;
        const Result result = searcher_.search(request);
        const Line& line = result.lines.front();
        if (!result.exact) return {result.score, line.move.square(), false};
        note_proof(position, line);
        return take_proved();
    }

private:
    void note_proof(Position position, const Line& line) {
        proved_.clear();
        Score value = line.score;
        for (const Move move : line.pv) {
            if (!move.is_pass())
                proved_.push_back({position.board(), {value, move.square(), true}});
            position = position.after(move);
            value = -value;
        }
    }

    Appraisal take_proved() {
        const Appraisal appraisal = proved_.front().second;
        proved_.pop_front();
        return appraisal;
    }

    Searcher& searcher_;
    const SelfPlaySettings& settings_;
    std::deque<std::pair<Board, Appraisal>> proved_;
};

Rules pick_rules(FlipRule flip_rule, Random& random) {
    for (;;) {
        const RuleSet& rules = kRuleSets[random.bits() % kRuleSets.size()];
        if (rules.flip_rule == flip_rule) return rules.id;
    }
}

/// Mixes each label with the next. That says something of a position only if the best move was
/// played in it. `sides` are the plies' movers.
void add_hindsight(LabelledGame& game, std::span<const Colour> sides, const Position& end,
                   double hindsight) {
    double label = to_score(end.board().final_margin()).count();
    Colour viewpoint = end.side();
    for (std::size_t i = sides.size(); i-- > 0 && game.plies[i].best;) {
        LabelledGame::Ply& ply = game.plies[i];
        const double later = sides[i] == viewpoint ? label : -label;
        label =
            std::lerp(ply.label, later, ply.square == ply.best && !ply.is_exact ? hindsight : 0);
        viewpoint = sides[i];
        ply.label = static_cast<std::int16_t>(std::lround(label));
    }
}

}  // namespace

LabelledGame play_labelled_game(Searcher& searcher, FlipRule flip_rule,
                                const SelfPlaySettings& settings, Random random) {
    LabelledGame game{.rules = pick_rules(flip_rule, random)};
    const Temperament temperament = kTemperaments[random.bits() % kTemperaments.size()];
    const int searched_from =
        Position{}.empties() - random.between(kFewestOpeningMoves, temperament.most_opening_moves);

    Teacher teacher{searcher, settings};
    std::vector<Colour> sides;
    Position position{game.rules};
    while (!position.is_over()) {
        if (position.must_pass()) position = position.after(Move::pass());
        LabelledGame::Ply ply{.square = random.pick(position.legal_squares())};
        if (position.empties() <= searched_from) {
            const Appraisal appraisal = teacher.appraise(position);
            const double blunder_rate = appraisal.value > kClearLead
                                            ? temperament.leader_blunder_rate
                                            : temperament.blunder_rate;
            if (random.fraction() >= blunder_rate) ply.square = appraisal.best;
            ply.label = static_cast<std::int16_t>(appraisal.value.count());
            ply.is_exact = appraisal.is_exact;
            ply.best = appraisal.best;
        }
        sides.push_back(position.side());
        game.plies.push_back(ply);
        position = position.after(ply.square);
    }
    game.plies.shrink_to_fit();
    add_hindsight(game, sides, position, settings.hindsight);
    return game;
}

}  // namespace outflank::train
