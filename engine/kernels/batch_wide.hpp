// Batches of four positions on AVX2 and of eight on AVX-512. batch.hpp says what each name means.
#pragma once

#include <cstdint>

#include "engine/kernels/runs.hpp"

#ifdef OUTFLANK_TARGET_AVX512
#include "engine/kernels/batch_avx512.hpp"
#else
#include "engine/kernels/batch_avx2.hpp"
#endif

OUTFLANK_TARGET_BEGIN

OUTFLANK_INLINE std::uint64_t at(const Batch& squares, int place) {
    return squares[place];
}

OUTFLANK_INLINE void add(Counts& counts, int place, std::int64_t more) {
    counts[place] += more;
}

/// Finding the moves also finds the opposing runs that have a disc of the mover's at one end. A
/// move flips those of them that it touches, with no need to look at what lies beyond.
class MovesOfMany {
public:
    OUTFLANK_INLINE MovesOfMany(Batch mover, Batch opponent) {
        Batch ends{};
#pragma GCC unroll 4
        for (int axis = 0; axis < kAxisCount; ++axis) {
            const int step = kAxes[axis].shift();
            // No run may wrap around the board.
            const Batch path = step == kBoardSide ? opponent : opponent & ~kSideColumns.bits();
            const Runs<Batch> runs = spread(mover, path, step);
            // Along a row, an addition carries through a whole run at once.
            const Batch carried = (path & (mover << 1)) + path;
            ends |= (step == 1 ? carried : runs.rising << step) | runs.falling >> step;
            anchored_[axis] = (step == 1 ? path & ~carried : runs.rising) | runs.falling;
        }
        legal_ = ends & ~(mover | opponent);
    }

    [[nodiscard]] OUTFLANK_INLINE Batch legal() const {
        return legal_;
    }

    [[nodiscard]] OUTFLANK_INLINE Batch flips(Batch square) const {
        const BatchByAxis lines = lines_through(square);
        const Batch above = -square ^ square;
        Batch rising = anchored_[0] & ~(anchored_[0] + (square << 1));
#pragma GCC unroll 3
        for (int axis = 1; axis < kAxisCount; ++axis) {
            rising |= below_first(lines[axis] & above & ~anchored_[axis]) & lines[axis];
        }
        return (rising & above) | falling_runs(square, lines, anchored_);
    }

private:
    Batch legal_;
    BatchByAxis anchored_;
};

using BatchMoves = MovesOfMany;

OUTFLANK_TARGET_END
