#pragma once

#include <cstdint>
#include <memory>

#include "search/searcher.hpp"

namespace outflank {

/// Puts single questions to the solver and counts its nodes, for training the guide. Unlike a
/// `Searcher` it has no root, whose work would drown that of a small proof.
class ProofMeter {
public:
    struct Reading {
        bool is_above;
        std::uint64_t nodes;
    };

    /// Uses the options' CPU path, weights and guide.
    ProofMeter(const SearcherOptions& options, FlipRule flip_rule);
    ProofMeter(const ProofMeter&) = delete;
    ProofMeter& operator=(const ProofMeter&) = delete;
    ~ProofMeter();

    /// For a depth less than the empties.
    [[nodiscard]] Score estimate(Board board, Depth depth);
    /// Whether the final margin is above `alpha`, an even number. Nothing is known beforehand.
    [[nodiscard]] Reading solve(Board board, Discs alpha);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace outflank
