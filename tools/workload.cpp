#include "tools/workload.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"

namespace outflank {
namespace {

constexpr int kRandomUntilEmpties = 54;
constexpr double kRandomMoveRate = 0.03;
constexpr double kBlunderRate = 0.3;
constexpr Depth kSampleDepth{4};
constexpr Score kLopsided = to_score(Discs{40});

class SampleGames {
public:
    SampleGames(Rules rules, std::uint64_t seed) : rules_{rules}, random_{seed} {}

    /// The next game that reaches so many empties with a move to make.
    Position play_until(int empties, ByColour<double> random_move_rates) {
        for (;;) {
            Position position{rules_};
            while (position.empties() > empties && !position.is_over()) {
                if (position.must_pass()) position = position.after(Move::pass());
                const bool at_random = position.empties() > kRandomUntilEmpties ||
                                       random_.fraction() < random_move_rates[position.side()];
                position = position.after(at_random ? random_.pick(position.legal_squares())
                                                    : best_line(position).move);
            }
            if (position.legal_squares().any()) return position;
        }
    }

    Line best_line(const Position& position) {
        return searcher_.search({position, {.depth = kSampleDepth}}).lines.front();
    }

private:
    Rules rules_;
    Random random_;
    Searcher searcher_{{.hash = Mebibytes{1}}};
};

}  // namespace

std::vector<Position> sample_positions(Rules rules, int empties, int count, std::uint64_t seed) {
    SampleGames games{rules, seed};
    std::vector<Position> positions;
    while (std::ssize(positions) < count) {
        positions.push_back(games.play_until(empties, {kRandomMoveRate, kRandomMoveRate}));
    }
    return positions;
}

std::vector<Position> sample_lopsided_positions(Rules rules, int empties, int count,
                                                std::uint64_t seed) {
    SampleGames games{rules, seed};
    std::vector<Position> positions;
    for (ByColour<double> rates{kBlunderRate, 0}; std::ssize(positions) < count;
         std::swap(rates.black, rates.white)) {
        const Position position = games.play_until(empties, rates);
        const Score value = games.best_line(position).score;
        if (std::max(value, -value) >= kLopsided) positions.push_back(position);
    }
    return positions;
}

Work BenchPart::run(Searcher& searcher) const {
    constexpr std::uint64_t kSeed = 1;
    Work work;
    for (const Position& position : sample_positions(rules, empties, positions, kSeed)) {
        searcher.forget();
        const Result result = searcher.search({position, {.depth = Depth{depth}}});
        work += {result.nodes, result.elapsed.count()};
    }
    return work;
}

}  // namespace outflank
