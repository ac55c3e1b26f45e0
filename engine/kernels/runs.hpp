// Spreading over the board by shifts, for one bitboard or a vector of them.
#pragma once

#include "engine/bitboard.hpp"
#include "engine/kernels/target.hpp"

OUTFLANK_TARGET_BEGIN

template <typename Squares>
struct Runs {
    Squares rising;
    Squares falling;
};

/// The squares of `path` in runs that start beside a source. Two single steps and two double steps
/// cover the longest run, of six.
template <typename Squares, typename Step>
OUTFLANK_INLINE Runs<Squares> spread(Squares sources, Squares path, Step step) {
    const Squares rising_pairs = path & (path << step);
    const Squares falling_pairs = rising_pairs >> step;
    Squares rising = path & (sources << step);
    Squares falling = path & (sources >> step);
    rising |= path & (rising << step);
    falling |= path & (falling >> step);
#pragma GCC unroll 2
    for (int i = 0; i < 2; ++i) {
        rising |= rising_pairs & (rising << (2 * step));
        falling |= falling_pairs & (falling >> (2 * step));
    }
    return {rising, falling};
}

/// The squares just past those runs.
template <typename Squares, typename Step>
OUTFLANK_INLINE Squares past_runs(Squares sources, Squares path, Step step) {
    const Runs<Squares> runs = spread(sources, path, step);
    return (runs.rising << step) | (runs.falling >> step);
}

/// The runs that have one of `these` at one end and one of `those` at the other.
template <typename Squares, typename Step>
OUTFLANK_INLINE Squares between(Squares these, Squares those, Squares path, Step step) {
    const Runs<Squares> outward = spread(these, path, step);
    const Runs<Squares> inward = spread(those, path, step);
    return (outward.rising & inward.falling) | (outward.falling & inward.rising);
}

/// Adds what lies in line with the squares, as far as the `interior` reaches. Not every path can
/// return a wide vector.
template <typename Squares, typename Interior, typename Step>
OUTFLANK_INLINE void extend_to_lines(Squares& squares, const Interior& interior, const Step& step) {
    Runs<Squares> reached{squares, squares};
    Runs<Interior> open{interior, interior};
#pragma GCC unroll 3
    for (int doublings = 0; doublings < 3; ++doublings) {
        const Step stride = step << doublings;
        reached.rising |= open.rising & (reached.rising << stride);
        reached.falling |= open.falling & (reached.falling >> stride);
        open.rising &= open.rising << stride;
        open.falling &= open.falling >> stride;
    }
    squares = reached.rising | reached.falling;
}

/// All squares, for a set that is empty.
template <typename Squares>
OUTFLANK_INLINE Squares below_first(Squares squares) {
    return (squares - 1) & ~squares;
}

/// The squares that touch any of these.
template <typename Squares>
OUTFLANK_INLINE Squares neighbours_of(Squares squares) {
    const Squares beside =
        ((squares & ~kColumnH.bits()) << 1) | ((squares & ~kColumnA.bits()) >> 1);
    const Squares wide = squares | beside;
    return beside | (wide << kBoardSide) | (wide >> kBoardSide);
}

OUTFLANK_TARGET_END
