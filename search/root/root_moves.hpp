#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/result.hpp"
#include "search/root/tree.hpp"

namespace outflank {

/// The moves of the position being searched, best first. A pass over them finds the best move, then
/// the best of the rest, and so on for as many as were asked for.
class RootMoves {
public:
    /// The game must not be over.
    RootMoves(Tree& tree, const Request& request);

    /// Searches to the draft. False if the search was cancelled first.
    bool run_pass(Draft draft);

    /// The best moves of the last finished pass, unless a later one has already found a better.
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// What has been proved of the position's score.
    [[nodiscard]] Bounds proved_bounds() const;
    /// The part of the work so far that has gone to other moves than the best.
    [[nodiscard]] double rivals_share() const;

private:
    struct Candidate {
        Move move;
        Position next;
        Score score{0};
        /// Found by the current pass to the end of the game, at that pass's confidence.
        Bounds bounds;
        /// In all passes, by the threads that led its searches.
        std::uint64_t nodes = 0;

        /// Takes in the answer to whether the move reaches `target`.
        void learn(Discs bound, Discs target);
    };
    using Candidates = std::span<Candidate>;

    /// One search of a candidate short of the end.
    struct Attempt {
        /// Its score, if it was finished and beat the best of that moment.
        Score gain = -kInfinity;
        std::uint64_t nodes = 0;
    };

    /// Asks whether a candidate reaches a target.
    struct Trial {
        std::size_t index;
        Discs target;
        std::optional<Discs> bound;
        std::uint64_t nodes = 0;
    };
    /// Trials that go on until one reaches the round's target.
    struct Round {
        std::vector<Trial> trials;
        Discs target;
        /// If all are expected to be needed, helpers do not wait for the first.
        bool is_shared_at_once;
    };

    void rate_all();
    void estimate_best(Candidates candidates, Draft draft);
    Score estimate_in_window(Candidates candidates, Window window, Draft draft);
    void solve_best(Candidates candidates, Confidence confidence);
    [[nodiscard]] Round plan_round(Candidates candidates, Discs target) const;
    bool any_reaches(Candidates candidates, Discs target, Confidence confidence);

    void promote(Candidates candidates, std::size_t index);
    [[nodiscard]] Line line_of(const Candidate& candidate, Draft draft);
    [[nodiscard]] static Bounds bounds_of_best(std::span<const Candidate> candidates);

    Tree& tree_;
    const Request& request_;
    std::vector<Candidate> candidates_;
    std::size_t wanted_;
    std::vector<Line> lines_;
    bool proving_ = false;
};

}  // namespace outflank
