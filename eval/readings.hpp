// The readings of all patterns, kept up to date move by move.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "eval/patterns.hpp"
#include "eval/word_vector.hpp"

namespace outflank {

/// Padded to a whole number of the widest vectors.
inline constexpr int kReadingLanes = (kPatternCount + 15) / 16 * 16;

struct alignas(32) Readings {
    std::array<std::int16_t, kReadingLanes> lanes;

    bool operator==(const Readings&) const = default;
};

/// What a disc of the mover's on each square adds to the readings.
inline constexpr std::array<Readings, kSquareCount> kReadingsOfDisc = [] {
    std::array<Readings, kSquareCount> table{};
    for (int lane = 0; lane < kPatternCount; ++lane) {
        const Pattern& pattern = kPatterns[lane];
        for (int digit = 0, value = 1; digit < pattern.size; ++digit, value *= 3) {
            table[pattern.squares[digit].index()].lanes[lane] = static_cast<std::int16_t>(value);
        }
    }
    return table;
}();

}  // namespace outflank

OUTFLANK_TARGET_BEGIN

/// Readings in vector registers.
class ReadingSum {
public:
    explicit ReadingSum(const Readings& start) { add(start, 1); }

    void add(const Readings& term, int factor) {
#pragma GCC unroll 6
        for (std::size_t i = 0; i < kVectors; ++i) {
            sum_[i] +=
                load_words(&term.lanes[i * kWordsPerVector]) * static_cast<std::uint16_t>(factor);
        }
    }

    void add_discs(Bitboard discs, int factor) {
        for (const Square square : discs) add(kReadingsOfDisc[square.index()], factor);
    }

    /// The sum as the other side reads it.
    void store_negated(Readings& out) const {
#pragma GCC unroll 6
        for (std::size_t i = 0; i < kVectors; ++i) {
            const WordVector part = -sum_[i];
            std::memcpy(&out.lanes[i * kWordsPerVector], &part, sizeof part);
        }
    }

private:
    static constexpr std::size_t kVectors = kReadingLanes / kWordsPerVector;

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array drops the vector attribute
    WordVector sum_[kVectors]{};
};

/// A board together with its readings.
struct Node {
    Readings readings;
    Board board;
    int empties;

    explicit Node(Board start) : board{start}, empties{start.empties()} {
        ReadingSum sum{Readings{}};
        sum.add_discs(start.opponent, 1);
        sum.add_discs(start.mover, -1);
        sum.store_negated(readings);
    }

    /// The node after a move.
    Node(const Node& parent, Square square, Bitboard flipped)
        : board{parent.board.after(square, flipped)}, empties{parent.empties - 1} {
        ReadingSum sum{parent.readings};
        sum.add(kReadingsOfDisc[square.index()], 1);
        sum.add_discs(flipped, 2);
        sum.store_negated(readings);
    }

    [[nodiscard]] Node after_pass() const {
        Node passed = *this;
        passed.board = board.after_pass();
        ReadingSum{readings}.store_negated(passed.readings);
        return passed;
    }
};

OUTFLANK_TARGET_END
