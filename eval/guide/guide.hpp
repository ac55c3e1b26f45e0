// The guide predicts what a move costs the solver: the nodes of its proof, divided by the chance
// that there is one. Trying moves by rising cost makes the expected work least.
//
// Every input picks a row of a few channels, and the rows are summed. The cost is a weighted sum of
// the channels and of their positive parts. docs/training.md gives the layout of the file.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "engine/rules.hpp"
#include "eval/score.hpp"

namespace outflank {

/// The logarithm of a cost, apart from a term that is the same for all moves at one depth.
using ProofCost = Quantity<struct ProofCostUnit>;
inline constexpr int kCostPerDoubling = 64;

struct GuideNet {
    static constexpr int kWidth = 8;
    /// The weighted sums are in `ProofCost` units shifted left so far.
    static constexpr int kShift = 12;
    struct alignas(16) Row : std::array<std::int16_t, kWidth> {};

    /// A pattern has eight squares.
    static constexpr int kPatternRows = 6561;
    static constexpr int kMostMoves = 15;
    static constexpr int kMostCorners = 4;
    static constexpr int kMostEmpties = 18;
    static constexpr int kLeastSurplus = -24;
    static constexpr int kMostSurplus = 48;

    // Where each input's rows begin.
    static constexpr int kCornerBlocks = 0;
    static constexpr int kEdgeLines = kCornerBlocks + kPatternRows;
    static constexpr int kSecondLines = kEdgeLines + kPatternRows;
    static constexpr int kReplies = kSecondLines + kPatternRows;
    static constexpr int kAlphas = kReplies + (kMostMoves + 1) * (kMostCorners + 1);
    static constexpr int kEmpties = kAlphas + kWipeOut.count() + 2;
    static constexpr int kSurpluses = kEmpties + kMostEmpties + 1;
    static constexpr int kOwnMoves = kSurpluses + kMostSurplus - kLeastSurplus + 1;
    static constexpr int kRowCount = kOwnMoves + kMostMoves + 1;

    [[nodiscard]] static constexpr int row_for_replies(Bitboard replies) {
        return kReplies + std::min(replies.count(), kMostMoves) * (kMostCorners + 1) +
               (replies & kCorners).count();
    }
    /// A question is about the margins from just below a wipe-out up to one.
    [[nodiscard]] static constexpr int row_for_alpha(Discs alpha) {
        return kAlphas + (alpha + kWipeOut + kMarginStep).count() / 2;
    }
    [[nodiscard]] static constexpr int row_for_empties(int empties) {
        return kEmpties + std::min(empties, kMostEmpties);
    }
    [[nodiscard]] static constexpr int row_for_surplus(Score surplus) {
        const int discs = (surplus.count() - kLeastSurplus * kUnitsPerDisc) / kUnitsPerDisc;
        return kSurpluses + std::clamp(discs, 0, kMostSurplus - kLeastSurplus);
    }
    [[nodiscard]] static constexpr int row_for_own_moves(Bitboard moves) {
        return kOwnMoves + std::min(moves.count(), kMostMoves);
    }

    Row linear;
    Row rectified;
    std::array<Row, kRowCount> rows;
};

struct Guide {
    FlipRule flip_rule;
    /// Sees only the board.
    GuideNet light;
    /// Is also told the evaluator's opinion, as a surplus over what the move must reach.
    GuideNet informed;
    /// What messages call it.
    std::string name;

    /// One that likes few replies and a surplus, and knows nothing else.
    [[nodiscard]] static std::unique_ptr<Guide> untrained(FlipRule flip_rule);
    /// The one in the binary.
    [[nodiscard]] static std::shared_ptr<const Guide> embedded(FlipRule flip_rule);

    /// Throws an `Error` that starts with `name` unless the bytes are whole and sound.
    [[nodiscard]] static std::unique_ptr<Guide> decode(std::string_view bytes,
                                                       std::string_view name);
    /// Throws an `Error` that names the file and what is wrong with it.
    [[nodiscard]] static std::unique_ptr<Guide> read(const std::filesystem::path& path);
    [[nodiscard]] std::string encode() const;
};

}  // namespace outflank
