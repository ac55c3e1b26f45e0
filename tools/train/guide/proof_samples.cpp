#include "tools/train/guide/proof_samples.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "eval/guide/proof_costs.hpp"
#include "search/proof_meter.hpp"

namespace outflank::train {
namespace {

using Attempts = std::vector<ProofSample::Attempt>;

constexpr int kRandomOpeningEmpties = 52;
/// Each side draws its own, so that some games are routs.
constexpr std::array kRandomMoveRates{0.01, 0.02, 0.05, 0.1, 0.3};
constexpr int kFewestRootEmpties = 18;
constexpr int kMostRootEmpties = 28;
constexpr Depth kRootDepth{4};
constexpr int kBranchesPerRoot = 6;

constexpr int kFewestSampledEmpties = 8;
constexpr int kMostSampledEmpties = 20;
/// Up to here every node is sampled, and with each empty more only this share as many.
constexpr int kAlwaysSampledEmpties = 11;
constexpr double kSampledSharePerEmpty = 0.5;
/// Of larger nodes, moves that seem so much dearer than the cheapest are left out.
constexpr ProofCost kWidestMeasured{2 * kCostPerDoubling};
/// If no move looks better than this, none is likely to refute the node.
constexpr Score kHopelessSurplus = to_score(Discs{-6});

/// How much larger the proof against a defence is, by the disc that the defence is better.
constexpr double kGrowthPerDisc = 0.05;
/// Lets the prover stray to moves that the guide likes nearly as well.
constexpr int kProverNoise = kCostPerDoubling / 2;

class ProofSampler {
public:
    ProofSampler(const SearcherOptions& options, Random random)
        : guide_{*options.guide}, meter_{options, guide_.flip_rule}, random_{random} {}

    void add_game(std::vector<ProofSample>& samples) {
        const Position root = play_to_root();
        if (root.is_over()) return;
        const double value = in_discs(meter_.estimate(root.board(), kRootDepth));
        for (int branch = 0; branch < kBranchesPerRoot; ++branch) {
            // A solve proves the score from both sides, and asks some questions beside it.
            const bool proves = branch % 2 == 0;
            const double near = value + (proves ? -2.5 : 0.5) + random_.between(-2, 2);
            const Discs alpha = kMarginStep * static_cast<int>(std::lround(near / 2));
            follow_branch(root, std::clamp(alpha, -kWipeOut, kWipeOut - kMarginStep), proves,
                          samples);
        }
    }

private:
    Position play_to_root() {
        const int empties = random_.between(kFewestRootEmpties, kMostRootEmpties);
        const auto any_rate = [this] {
            return kRandomMoveRates[random_.bits() % kRandomMoveRates.size()];
        };
        const ByColour<double> random_rates{any_rate(), any_rate()};
        Position position{guide_.flip_rule == FlipRule::Chain ? Rules::Cascade : Rules::Othello};
        while (position.empties() > empties && !position.is_over()) {
            if (position.must_pass()) position = position.after(Move::pass());
            const std::vector<Move> moves = position.legal_moves();
            auto choice = static_cast<std::ptrdiff_t>(random_.bits() % moves.size());
            if (position.empties() <= kRandomOpeningEmpties &&
                random_.fraction() >= random_rates[position.side()]) {
                const Attempts attempts = attempts_at(position, Discs{0});
                choice = std::max_element(attempts.begin(), attempts.end(), has_less_surplus) -
                         attempts.begin();
            }
            position = position.after(moves[choice]);
        }
        return position;
    }

    void follow_branch(Position position, Discs alpha, bool proves,
                       std::vector<ProofSample>& samples) {
        while (position.empties() >= kFewestSampledEmpties && !position.is_over()) {
            const std::vector<Move> moves = position.legal_moves();
            std::size_t choice = 0;
            if (moves.size() > 1) {
                const ProofSample node{alpha, position.empties(), attempts_at(position, alpha)};
                if (should_measure(node)) {
                    ProofSample measured = node;
                    proves = measure(measured);
                    if (proves) samples.push_back(std::move(measured));
                }
                choice = proves ? choose_proof(node) : choose_defence(node);
            }
            position = position.after(moves[choice]);
            alpha = -alpha - kMarginStep;
            proves = !proves;
        }
    }

    static bool has_less_surplus(const ProofSample::Attempt& a, const ProofSample::Attempt& b) {
        return a.surplus < b.surplus;
    }

    Attempts attempts_at(const Position& position, Discs alpha) {
        Attempts attempts;
        attempts.reserve(position.legal_squares().count());
        for (const Square square : position.legal_squares()) {
            const Board next = position.after(square).board();
            attempts.push_back(
                {next, -meter_.estimate(next, Depth{0}) - to_score(alpha + Discs{1})});
        }
        return attempts;
    }

    bool should_measure(const ProofSample& node) {
        const auto best =
            std::max_element(node.attempts.begin(), node.attempts.end(), has_less_surplus);
        return node.empties <= kMostSampledEmpties && best->surplus > kHopelessSurplus &&
               random_.fraction() <
                   std::pow(kSampledSharePerEmpty, node.empties - kAlwaysSampledEmpties);
    }

    [[nodiscard]] ProofCost cost_of(const ProofSample& node,
                                    const ProofSample::Attempt& attempt) const {
        return scalar::ProofCosts{guide_.informed, node.empties, node.alpha}.of(
            attempt.board, scalar::legal_moves(attempt.board), attempt.surplus);
    }

    /// Most of the work would go into moves that are never tried, and teach little.
    void drop_poor_attempts(ProofSample& node) const {
        const auto cost = [&](const ProofSample::Attempt& attempt) {
            return cost_of(node, attempt);
        };
        std::stable_sort(node.attempts.begin(), node.attempts.end(),
                         [&](const auto& a, const auto& b) { return cost(a) < cost(b); });
        const ProofCost limit = cost(node.attempts.front()) + kWidestMeasured;
        while (node.attempts.size() > 2 && cost(node.attempts.back()) > limit)
            node.attempts.pop_back();
    }

    /// True if any move refutes the node.
    bool measure(ProofSample& node) {
        if (node.empties > kAlwaysSampledEmpties) drop_poor_attempts(node);
        bool is_refuted = false;
        for (ProofSample::Attempt& attempt : node.attempts) {
            const ProofMeter::Reading reply =
                meter_.solve(attempt.board, -node.alpha - kMarginStep);
            attempt.refutes = !reply.is_above;
            attempt.nodes = static_cast<float>(reply.nodes);
            is_refuted |= attempt.refutes;
        }
        return is_refuted;
    }

    std::size_t choose_proof(const ProofSample& node) {
        std::vector<ProofCost> noisy;
        noisy.reserve(node.attempts.size());
        for (const ProofSample::Attempt& attempt : node.attempts) {
            noisy.push_back(cost_of(node, attempt) + ProofCost{random_.between(0, kProverNoise)});
        }
        return std::min_element(noisy.begin(), noisy.end()) - noisy.begin();
    }

    std::size_t choose_defence(const ProofSample& node) {
        std::size_t choice = 0;
        double total = 0;
        for (std::size_t i = 0; i < node.attempts.size(); ++i) {
            const double share = std::exp(kGrowthPerDisc * in_discs(node.attempts[i].surplus));
            total += share;
            if (random_.fraction() * total < share) choice = i;
        }
        return choice;
    }

    const Guide& guide_;
    ProofMeter meter_;
    Random random_;
};

}  // namespace

std::vector<ProofSample> sample_proofs(const SearcherOptions& options, int games, Random random) {
    ProofSampler sampler{options, random};
    std::vector<ProofSample> samples;
    for (int game = 0; game < games; ++game) sampler.add_game(samples);
    return samples;
}

}  // namespace outflank::train
