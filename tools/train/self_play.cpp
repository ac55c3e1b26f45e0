#include "tools/train/self_play.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <utility>

#include "search/draw.hpp"
#include "search/solver_reach.hpp"

namespace outflank::train {
namespace {

/// A search spends most of its time just off the best line, after moves that look good and are not.
/// So the games are opened by whims, and have more thrown in later: moves that are drawn by their
/// static values. Uniformly random ones would give the corners away far sooner than any search
/// does.
///
/// A side that is ahead must not err more than the other. That would keep the games close, but
/// teach the evaluator that leads are smaller than they look.
struct Temperament {
    int most_opening_moves;
    double whim_rate;
    /// As `draw_line` takes it.
    double tolerance;
    bool spares_leader = false;
};
constexpr double kAnyMove = 64;
/// The last two give wild games and routs, without which large margins would hardly be seen.
constexpr std::array<Temperament, 8> kTemperaments{{{10, 0.2, 1},
                                                    {12, 0.3, 2},
                                                    {14, 0.5, 1},
                                                    {16, 0.4, 3},
                                                    {20, 0.6, 2},
                                                    {16, 0.2, 5},
                                                    {44, 0.08, kAnyMove},
                                                    {24, 0.4, kAnyMove, true}}};
constexpr Score kClearLead = to_score(Discs{4});
constexpr int kFewestOpeningMoves = 4;

Square whim(Searcher& searcher, const Position& position, double tolerance, Random& random) {
    const Result glance = searcher.search({position, {.depth = Depth{1}}, kAllMoves});
    return draw_line(glance.lines, tolerance, random).move.square();
}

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
        const Result result = searcher_.search({position, {.depth = depth_at(position.empties())}});
        const Line& line = result.lines.front();
        if (!result.exact) return {result.score, line.move.square(), false};
        note_proof(position, line);
        return take_proved();
    }

private:
    [[nodiscard]] Depth depth_at(int empties) const {
        if (empties <= settings_.exact_empties) return Depth{empties};
        if (empties > settings_.near_exact_empties) return settings_.depth;
        // With a ply to spare, lines that are reduced by one are solved too.
        return std::max(settings_.depth, depth_to_meet_solver(empties) + Depth{1});
    }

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

SelfPlaySettings for_deep_games(SelfPlaySettings quick, FlipRule flip_rule) {
    // The evaluator cannot see a chain, so there a deep search prunes little and costs far more.
    const int reach = quick.exact_empties / (flip_rule == FlipRule::Chain ? 2 : 1);
    SelfPlaySettings deep = quick;
    deep.depth = quick.depth * 2;
    deep.near_exact_empties = quick.exact_empties + reach;
    return deep;
}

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
        LabelledGame::Ply ply{};
        if (std::ssize(sides) < kFewestOpeningMoves) {
            ply.square = random.pick(position.legal_squares());
        } else if (position.empties() > searched_from) {
            ply.square = whim(searcher, position, temperament.tolerance, random);
        } else {
            const Appraisal appraisal = teacher.appraise(position);
            ply = {.square = appraisal.best,
                   .label = static_cast<std::int16_t>(appraisal.value.count()),
                   .is_exact = appraisal.is_exact,
                   .best = appraisal.best};
            const bool is_spared = temperament.spares_leader && appraisal.value > kClearLead;
            if (!is_spared && random.fraction() < temperament.whim_rate) {
                ply.square = whim(searcher, position, temperament.tolerance, random);
            }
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
