// Stable discs in a batch of positions, as stability.hpp has them for line flips, but with no edge
// table.
#pragma once

#include <cstdint>

#include "engine/kernels/batch.hpp"
#include "engine/kernels/geometry.hpp"
#include "engine/kernels/runs.hpp"

OUTFLANK_TARGET_BEGIN

/// By axis: the squares that nothing can flip along it, since they end a line or lie on a full one.
class Shelter {
public:
    OUTFLANK_INLINE explicit Shelter(Batch empty) {
#pragma GCC unroll 4
        for (int axis = 0; axis < kAxisCount; ++axis) {
            const std::uint64_t interior = kAxes[axis].interior.bits();
            Batch open = empty;
            extend_to_lines(open, interior, kAxes[axis].shift());
            safe_[axis] = ~(open & interior);
        }
    }

    /// Once a disc on the square has left these `empty`.
    [[nodiscard]] OUTFLANK_INLINE Shelter after(Batch square, Batch empty) const {
        const BatchByAxis lines = lines_through(square);
        Shelter later = *this;
#pragma GCC unroll 4
        for (int axis = 0; axis < kAxisCount; ++axis) {
            later.safe_[axis] =
                (lines[axis] & empty) == 0 ? safe_[axis] | lines[axis] : safe_[axis];
        }
        return later;
    }

    /// Those of one side's `discs` that are stable if the `known` ones are.
    [[nodiscard]] OUTFLANK_INLINE Batch stable(Batch discs, Batch known) const {
        // A shift that wraps around the board lands on a line's end, which is safe already.
#pragma GCC unroll 4
        for (int axis = 0; axis < kAxisCount; ++axis) {
            discs &= safe_[axis] | known << kAxes[axis].shift() | known >> kAxes[axis].shift();
        }
        return discs;
    }

private:
    BatchByAxis safe_;
};

OUTFLANK_TARGET_END
