// Every threshold and ordering weight of the search. None of them affects an exact score.
// They are constants, except in the build that bench/tune.cpp varies them in.
#pragma once

#ifdef OUTFLANK_TUNING
#include "search/tunable.hpp"
#else
#define OUTFLANK_TUNABLE(name, value, step) inline constexpr int name = value
#endif

namespace outflank::tuning {

// The solver's bands: the fewest empties at which each technique is used.
OUTFLANK_TUNABLE(kSortEmpties, 7, 1);
OUTFLANK_TUNABLE(kDeepEmpties, 13, 1);
OUTFLANK_TUNABLE(kTranspositionCutEmpties, 14, 1);
OUTFLANK_TUNABLE(kSplitEmpties, 15, 1);

// Stable discs are counted only if the opponent has this many discs more than must be stable.
OUTFLANK_TUNABLE(kStabilitySurplus, 8, 2);

// Move ordering in the sorted band. The move of least cost goes first.
OUTFLANK_TUNABLE(kSortedReplyCost, 64, 0);
OUTFLANK_TUNABLE(kSortedCornerReplyCost, 64, 16);
OUTFLANK_TUNABLE(kSortedEvenQuadrantCost, 24, 8);
OUTFLANK_TUNABLE(kSortedFrontierCost, 8, 4);
OUTFLANK_TUNABLE(kSortedCornerCost, -24, 12);
OUTFLANK_TUNABLE(kSortedXSquareCost, 16, 12);
OUTFLANK_TUNABLE(kSortedIsolatedCost, -16, 16);

// Move ordering in the deep band. A move's value counts by the disc, and more while it falls short
// of refuting the node.
OUTFLANK_TUNABLE(kDeepReplyCost, 256, 0);
OUTFLANK_TUNABLE(kDeepReplyOffset, 4, 1);
OUTFLANK_TUNABLE(kDeepCornerReplyCost, 12, 8);
OUTFLANK_TUNABLE(kDeepFrontierCost, 7, 3);
OUTFLANK_TUNABLE(kDeepShortfallCost, 19, 3);
OUTFLANK_TUNABLE(kDeepSurplusGain, 13, 2);
OUTFLANK_TUNABLE(kDeepLookAheadGain, 2, 1);
OUTFLANK_TUNABLE(kDeepKnownMoveGain, 16, 16);
OUTFLANK_TUNABLE(kLookAheadEmpties, 17, 1);
OUTFLANK_TUNABLE(kEmptiesPerLookAhead, 2, 1);
OUTFLANK_TUNABLE(kLookAheadBelow, 10, 3);
OUTFLANK_TUNABLE(kLookAheadAbove, 16, 4);
// So many discs below alpha, every move is expected to be searched, and order matters little.
OUTFLANK_TUNABLE(kHopelessDiscs, 14, 3);

// ProbCut. Margins are in percent of what the error model and the confidence ask for.
OUTFLANK_TUNABLE(kEmptiesPerProbeDepth, 5, 1);
OUTFLANK_TUNABLE(kProbeFreeEmpties, 6, 2);
OUTFLANK_TUNABLE(kMidgameProbePercent, 40, 0);
OUTFLANK_TUNABLE(kMidgameMarginPercent, 80, 0);
OUTFLANK_TUNABLE(kLastPlyMarginPercent, 65, 0);
// So far out, the static value cuts with no probe; a probe needs it to be at least so far out.
OUTFLANK_TUNABLE(kStaticMarginPercent, 160, 20);
OUTFLANK_TUNABLE(kProbeLeadPercent, 30, 20);

// The passes that lead up to a solve.
OUTFLANK_TUNABLE(kMidgameStopsShortBy, 10, 2);
// A search that may be cut short gets more from the midgame search than from a selective solve.
OUTFLANK_TUNABLE(kTimedMidgameStopsShortBy, 2, 0);
OUTFLANK_TUNABLE(kOneSelectivePassEmpties, 17, 2);
OUTFLANK_TUNABLE(kTwoSelectivePassesEmpties, 22, 2);
OUTFLANK_TUNABLE(kThreeSelectivePassesEmpties, 28, 0);

// The midgame.
OUTFLANK_TUNABLE(kSplitDepth, 6, 0);
OUTFLANK_TUNABLE(kAspirationDepth, 4, 0);
OUTFLANK_TUNABLE(kAspirationDiscs, 2, 0);

// Its move ordering: the static value, or from this depth a shallow search, and a cost a reply.
OUTFLANK_TUNABLE(kMidgameReplyCost, 100, 0);
OUTFLANK_TUNABLE(kMidgameLookAheadDepth, 13, 0);

// Late move reductions, in thousandths of the depth.
OUTFLANK_TUNABLE(kReductionPerRank, 35, 0);
OUTFLANK_TUNABLE(kReductionPerDisc, 25, 0);
OUTFLANK_TUNABLE(kReductionReliefOnPv, 40, 0);
OUTFLANK_TUNABLE(kMostReduction, 750, 0);

// The clock, in percent. Thinking ends where a solve takes the first share of what is left.
OUTFLANK_TUNABLE(kSolveClockPercent, 30, 0);
OUTFLANK_TUNABLE(kSharesForSolving, 2, 0);
// Of a move's share of the clock.
OUTFLANK_TUNABLE(kHardLimitPercent, 300, 0);
OUTFLANK_TUNABLE(kSteadyPatience, 55, 0);
OUTFLANK_TUNABLE(kPatiencePerUnrest, 60, 0);
OUTFLANK_TUNABLE(kUnrestPerDiscLost, 40, 0);

}  // namespace outflank::tuning
