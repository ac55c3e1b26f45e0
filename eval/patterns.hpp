// The groups of squares that the evaluator reads, and where their weights lie.
//
// A pattern is read as a number in balanced ternary: +1 for the mover, -1 for the opponent and 0
// for an empty square. So the other side's reading is the negation, and one table serves both.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/symmetry.hpp"

namespace outflank {

/// Each shape is laid on the board in every distinct way, and its images share one table.
inline constexpr std::array<std::string_view, 11> kShapes{
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",     // corner square
    "a1 b1 c1 d1 a2 b2 c2 a3 b3 a4",  // corner triangle
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",  // corner block
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",  // edge and X-squares
    "a2 b2 c2 d2 e2 f2 g2 h2",        // rows
    "a3 b3 c3 d3 e3 f3 g3 h3",        //
    "a4 b4 c4 d4 e4 f4 g4 h4",        //
    "a1 b2 c3 d4 e5 f6 g7 h8",        // diagonals; the triangle holds the shorter ones
    "b1 c2 d3 e4 f5 g6 h7",           //
    "c1 d2 e3 f4 g5 h6",              //
    "d1 e2 f3 g4 h5",                 //
};

/// Ten digits are the most that fit 16 bits.
inline constexpr int kMaxPatternSquares = 10;

/// One image of a shape.
struct Pattern {
    std::array<Square, kMaxPatternSquares> squares{};
    int size = 0;
    /// The slot of the weight for "all empty"; readings reach equally far to both sides of it.
    int origin = 0;

    [[nodiscard]] static constexpr Pattern of(std::string_view shape, Symmetry symmetry) {
        Pattern pattern;
        for (std::size_t at = 0; at < shape.size(); at += 3) {
            pattern.squares[pattern.size++] = symmetry(Square::parse(shape.substr(at, 2)).value());
        }
        return pattern;
    }

    [[nodiscard]] constexpr Bitboard footprint() const {
        Bitboard covered = kNoSquares;
        for (int i = 0; i < size; ++i) covered |= Bitboard::of(squares[i]);
        return covered;
    }

    [[nodiscard]] constexpr int readings() const {
        int count = 1;
        for (int i = 0; i < size; ++i) count *= 3;
        return count;
    }
};

inline constexpr int kPatternCount = 46;

inline constexpr std::array<Pattern, kPatternCount> kPatterns = [] {
    std::array<Pattern, kPatternCount> patterns{};
    int count = 0;
    int slots = 0;
    for (const std::string_view shape : kShapes) {
        for (const Symmetry symmetry : kSymmetries) {
            Pattern image = Pattern::of(shape, symmetry);
            image.origin = slots + image.readings() / 2;
            bool is_new = true;
            for (int i = 0; i < count; ++i) is_new &= patterns[i].footprint() != image.footprint();
            if (is_new) patterns[count++] = image;
        }
        slots += patterns[count - 1].readings();
    }
    return patterns;
}();
static_assert(kPatterns.back().size > 0, "kPatternCount is the number of distinct images");

// After the patterns come small tables: each side's number of moves, and the number of empties.
inline constexpr int kCountSlots = kSquareCount + 1;
inline constexpr int kMoverMobilitySlot =
    kPatterns.back().origin + kPatterns.back().readings() / 2 + 1;
inline constexpr int kOpponentMobilitySlot = kMoverMobilitySlot + kCountSlots;
inline constexpr int kEmptiesSlot = kOpponentMobilitySlot + kCountSlots;
inline constexpr int kSlotCount = kEmptiesSlot + kCountSlots;

// The game is cut into stages, and each stage into two phases by who is due the last move.
inline constexpr int kEmptiesPerStage = 6;
inline constexpr int kStageCount = 9;
inline constexpr int kPhaseCount = 2 * kStageCount;

[[nodiscard]] constexpr int phase_of(int empties) {
    const int stage = empties / kEmptiesPerStage;
    return 2 * (stage < kStageCount ? stage : kStageCount - 1) + empties % 2;
}

}  // namespace outflank
