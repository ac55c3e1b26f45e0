// A move's proof is taken for an event that the solver's work brings about at some rate, and the
// net predicts the logarithm of the work for each event. Its loss is the likelihood of that model:
// mostly Cox's partial one, which compares a node's moves only with each other.
#include "tools/train/guide/guide_fit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "engine/symmetry.hpp"
#include "eval/guide/proof_costs.hpp"

namespace outflank::train {
namespace {

constexpr int kGuideEpochs = 3;
constexpr float kGuideRate = 0.03F;
/// The share of the loss that is blind to the level of a node's costs.
constexpr float kRelativeShare = 0.8F;
/// How fast a move loses weight with its cost above the cheapest: it will seldom be tried.
constexpr float kFocus = 0.5F;
constexpr float kStepsPerUnit = 256;

/// Below this the light net orders the moves alone, and from here on it only picks those that the
/// informed one looks at.
constexpr int kInformedEmpties = 13;
/// The informed net learns its patterns from smaller nodes than it meets, since those are many.
constexpr int kInformedLessonEmpties = 10;

/// The logarithm of a typical proof's nodes.
float typical_log_nodes(int empties) {
    return 0.72F * static_cast<float>(empties) - 3;
}

float cheapest_proof(const ProofSample& sample) {
    float least = INFINITY;
    for (const ProofSample::Attempt& attempt : sample.attempts) {
        if (attempt.refutes) least = std::min(least, attempt.nodes);
    }
    return least;
}

class GuideTrainer {
public:
    GuideTrainer(GuideRole role, Random& random) : role_{role}, rows_(GuideNet::kRowCount) {
        for (int row = 0; row < GuideNet::kRowCount; ++row) {
            const double spread = row < GuideNet::kReplies ? 0.02 : 0.1;
            for (float& weight : rows_[row].weights) {
                weight = static_cast<float>((random.fraction() - 0.5) * spread);
            }
        }
        for (int i = 0; i < GuideNet::kWidth; ++i) rectified_[i] = i % 2 == 0 ? -0.3F : 0.3F;
    }

    void learn(const ProofSample& sample, Symmetry symmetry, float rate) {
        guesses_.clear();
        float least = INFINITY;
        for (const ProofSample::Attempt& attempt : sample.attempts) {
            guesses_.push_back(guess(sample, symmetry(attempt.board), attempt.surplus));
            least = std::min(least, guesses_.back().cost);
        }
        float events = 0;
        float expected_events = 0;
        for (std::size_t i = 0; i < guesses_.size(); ++i) {
            Guess& one = guesses_[i];
            one.weight = std::exp(kFocus * (least - one.cost));
            one.expected_events = sample.attempts[i].nodes * std::exp(-one.cost);
            events += sample.attempts[i].refutes ? one.weight : 0;
            expected_events += one.weight * one.expected_events;
        }
        const float size = cheapest_proof(sample) / std::exp(typical_log_nodes(sample.empties));
        const float importance = std::min(std::sqrt(size), 3.0F) * emphasis_on(sample.empties);
        for (std::size_t i = 0; i < guesses_.size(); ++i) {
            const Guess& one = guesses_[i];
            const float slope = (sample.attempts[i].refutes ? 1.0F : 0.0F) -
                                kRelativeShare * one.expected_events * events / expected_events -
                                (1 - kRelativeShare) * std::min(one.expected_events, 8.0F);
            descend(one, importance * one.weight * slope, rate);
        }
    }

    void round_into(GuideNet& net) const {
        constexpr float kOutputScale =
            kCostPerDoubling / std::numbers::ln2_v<float> * (1 << GuideNet::kShift) / kStepsPerUnit;
        for (int row = 0; row < GuideNet::kRowCount; ++row) {
            net.rows[row] = rounded(rows_[row].weights, kStepsPerUnit);
        }
        net.linear = rounded(kLinear, kOutputScale);
        net.rectified = rounded(rectified_, kOutputScale);
    }

private:
    using Reals = std::array<float, GuideNet::kWidth>;
    static constexpr Reals kLinear{1};
    static constexpr int kMostInputs = scalar::RimRows{}.size() + 5;

    struct RealRow {
        Reals weights{};
        /// Slows a row as it gains experience.
        float slope_squares = 0;
    };

    struct Guess {
        std::array<int, kMostInputs> rows;
        int inputs = 0;
        Reals channels{};
        float cost = 0;
        float weight = 0;
        float expected_events = 0;
    };

    static GuideNet::Row rounded(const Reals& weights, float scale) {
        GuideNet::Row row{};
        for (int i = 0; i < GuideNet::kWidth; ++i) {
            row[i] = static_cast<std::int16_t>(
                std::lround(std::clamp<float>(weights[i] * scale, INT16_MIN, INT16_MAX)));
        }
        return row;
    }

    /// Large nodes are few, but they are the informed net's real work.
    [[nodiscard]] float emphasis_on(int empties) const {
        if (role_ == GuideRole::Light) return 1;
        return std::min(
            0.4F * std::pow(1.35F, static_cast<float>(empties - kInformedLessonEmpties)), 2.0F);
    }

    [[nodiscard]] Guess guess(const ProofSample& sample, Board board, Score surplus) const {
        Guess guess;
        const auto add = [&](int row) { guess.rows[guess.inputs++] = row; };
        for (const int row : scalar::rim_rows(board)) add(row);
        add(GuideNet::row_for_replies(scalar::legal_moves(board)));
        add(GuideNet::row_for_alpha(sample.alpha));
        add(GuideNet::row_for_empties(sample.empties));
        if (role_ == GuideRole::Informed) {
            add(GuideNet::row_for_surplus(surplus));
            add(GuideNet::row_for_own_moves(scalar::legal_moves(board.after_pass())));
        }
        for (const int row : std::span{guess.rows}.first(guess.inputs)) {
            for (int i = 0; i < GuideNet::kWidth; ++i) guess.channels[i] += rows_[row].weights[i];
        }
        guess.cost = typical_log_nodes(sample.empties);
        for (int i = 0; i < GuideNet::kWidth; ++i) {
            guess.cost +=
                kLinear[i] * guess.channels[i] + rectified_[i] * std::max(guess.channels[i], 0.0F);
        }
        return guess;
    }

    void descend(const Guess& guess, float slope, float rate) {
        constexpr float kNegligible = 0.01F;
        constexpr float kOutputPace = 0.01F;
        constexpr float kSlowing = 0.02F;
        if (!(std::abs(slope) > kNegligible)) return;
        Reals slopes{};
        for (int i = 0; i < GuideNet::kWidth; ++i) {
            slopes[i] = slope * (kLinear[i] + (guess.channels[i] > 0 ? rectified_[i] : 0));
            rectified_[i] -= rate * kOutputPace * slope * std::max(guess.channels[i], 0.0F);
        }
        for (const int number : std::span{guess.rows}.first(guess.inputs)) {
            RealRow& row = rows_[number];
            row.slope_squares += slope * slope;
            const float step = rate / std::sqrt(std::sqrt(1 + kSlowing * row.slope_squares));
            for (int i = 0; i < GuideNet::kWidth; ++i) row.weights[i] -= step * slopes[i];
        }
    }

    GuideRole role_;
    std::vector<RealRow> rows_;
    Reals rectified_{};
    std::vector<Guess> guesses_;
};

float nodes_in_order(const GuideNet& net, GuideRole role, const ProofSample& sample) {
    const scalar::ProofCosts costs{net, sample.empties, sample.alpha};
    std::vector<std::pair<ProofCost, const ProofSample::Attempt*>> order;
    for (const ProofSample::Attempt& attempt : sample.attempts) {
        const Bitboard replies = scalar::legal_moves(attempt.board);
        order.emplace_back(role == GuideRole::Light
                               ? costs.of(attempt.board, replies)
                               : costs.of(attempt.board, replies, attempt.surplus),
                           &attempt);
    }
    std::sort(order.begin(), order.end());
    float nodes = 0;
    for (const auto& [cost, attempt] : order) {
        nodes += attempt->nodes;
        if (attempt->refutes) break;
    }
    return nodes;
}

}  // namespace

void fit_guide_net(GuideNet& net, GuideRole role, std::span<const ProofSample> samples,
                   Random random, const Jobs& jobs) {
    std::vector<const ProofSample*> lessons;
    for (const ProofSample& sample : samples) {
        if (role == GuideRole::Light || sample.empties >= kInformedLessonEmpties) {
            lessons.push_back(&sample);
        }
    }
    GuideTrainer trainer{role, random};
    const std::size_t steps = kGuideEpochs * lessons.size();
    for (std::size_t left = steps; left > 0;) {
        random.shuffle(std::span{lessons});
        for (const ProofSample* const sample : lessons) {
            jobs.throw_if_stopped();
            trainer.learn(*sample, kSymmetries[random.bits() % kSymmetries.size()],
                          kGuideRate * static_cast<float>(left--) / static_cast<float>(steps));
        }
    }
    trainer.round_into(net);
}

double excess_of(const GuideNet& net, GuideRole role, std::span<const ProofSample> samples) {
    double spent = 1;
    double least = 1;
    for (const ProofSample& sample : samples) {
        if ((sample.empties < kInformedEmpties) != (role == GuideRole::Light)) continue;
        const float scale = std::exp(-typical_log_nodes(sample.empties));
        spent += scale * nodes_in_order(net, role, sample);
        least += scale * cheapest_proof(sample);
    }
    return spent / least;
}

}  // namespace outflank::train
