// The groups of squares that the evaluator reads, and where their rows lie in its table.
//
// A pattern is read as a number in balanced ternary: +1 for the mover, -1 for the opponent and 0
// for an empty square. So the other side's reading is the negation, and one table serves both.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/symmetry.hpp"

namespace outflank {

/// Each shape is laid on the board in every distinct way, and its images share their rows.
/// Weights files still load after a shape is added or gains squares: see widening.hpp.
inline constexpr std::array<std::string_view, 10> kShapes{
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",     // corner square
    "a1 b1 c1 d1 a2 b2 c2 d2 e1 e2",  // corner block
    "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",  // edge and X-squares
    "a2 b2 c2 d2 e2 f2 g2 h2",        // rows
    "a3 b3 c3 d3 e3 f3 g3 h3",        //
    "a4 b4 c4 d4 e4 f4 g4 h4",        //
    "d1 c2 b3 a4 e1 d2 c3 b4 a5",     // diagonals; the corner square holds the shortest
    "f1 e2 d3 c4 b5 a6",              //
    "g1 f2 e3 d4 c5 b6 a7",           //
    "a1 b2 c3 d4 e5 f6 g7 h8",        //
};

/// A reading then fits 16 bits.
inline constexpr int kMaxPatternSquares = 10;

/// Most readings of so many squares are rare. So the first few are also a pattern of their own, the
/// core, which must have the same mirrors. Files and training keep the two apart, and the look-up
/// table holds their sum.
inline constexpr int kCoreSquares = 8;
inline constexpr int kCoreReadings = 6561;

/// One image of a shape.
struct Pattern {
    std::array<Square, kMaxPatternSquares> squares{};
    int size = 0;
    /// Its number in `kShapes`.
    int shape = 0;
    /// What lays the shape here.
    Symmetry symmetry{};
    /// The slot of the row for "all empty"; readings reach equally far to both sides of it.
    int origin = 0;

    [[nodiscard]] static constexpr Pattern of(std::string_view shape, Symmetry symmetry) {
        Pattern pattern{.symmetry = symmetry};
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

    [[nodiscard]] constexpr bool has_core() const { return size == kMaxPatternSquares; }

    [[nodiscard]] constexpr int readings() const {
        int count = 1;
        for (int i = 0; i < size; ++i) count *= 3;
        return count;
    }
};

inline constexpr int kPatternCount = [] {
    int count = 0;
    for (const std::string_view shape : kShapes) {
        const Bitboard squares = Pattern::of(shape, kSymmetries.front()).footprint();
        int mirrors = 0;
        for (const Symmetry symmetry : kSymmetries) mirrors += symmetry(squares) == squares ? 1 : 0;
        count += static_cast<int>(kSymmetries.size()) / mirrors;
    }
    return count;
}();

inline constexpr std::array<Pattern, kPatternCount> kPatterns = [] {
    std::array<Pattern, kPatternCount> patterns{};
    int count = 0;
    int slots = 0;
    for (int shape = 0; shape < std::ssize(kShapes); ++shape) {
        for (const Symmetry symmetry : kSymmetries) {
            Pattern image = Pattern::of(kShapes[shape], symmetry);
            image.shape = shape;
            image.origin = slots + image.readings() / 2;
            bool is_new = true;
            for (int i = 0; i < count; ++i) is_new &= patterns[i].footprint() != image.footprint();
            if (is_new) patterns[count++] = image;
        }
        slots += patterns[count - 1].readings();
    }
    return patterns;
}();
static_assert(kPatterns.back().size > 0, "no shape is an image of another");

/// By shape, the number of its core, or -1. The cores are numbered after the shapes.
inline constexpr auto kCoreOfShape = [] {
    std::array<int, kShapes.size()> cores{};
    int next = std::ssize(kShapes);
    for (int shape = 0; shape < std::ssize(kShapes); ++shape) {
        cores[shape] = Pattern::of(kShapes[shape], {}).has_core() ? next++ : -1;
    }
    return cores;
}();

// After the patterns' rows come those for a quadrant's empties and each side's moves in it, which
// tell of parity and access as no line of squares can.
inline constexpr int kMostQuadrantEmpties = 16;
inline constexpr int kMostQuadrantMoves = 5;
inline constexpr int kFirstQuadrantSlot =
    kPatterns.back().origin + kPatterns.back().readings() / 2 + 1;

[[nodiscard]] constexpr int quadrant_reading(int empties, int moves, int replies) {
    const auto capped = [](int count) {
        return count < kMostQuadrantMoves ? count : kMostQuadrantMoves;
    };
    constexpr int kCounts = kMostQuadrantMoves + 1;
    return (empties * kCounts + capped(moves)) * kCounts + capped(replies);
}

inline constexpr int kQuadrantReadings =
    quadrant_reading(kMostQuadrantEmpties, kMostQuadrantMoves, kMostQuadrantMoves) + 1;
inline constexpr int kSlotCount = kFirstQuadrantSlot + kQuadrantReadings;

}  // namespace outflank
