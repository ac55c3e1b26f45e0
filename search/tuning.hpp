// Every threshold and ordering weight of the search. None of them affects an exact score.
// They are constants, except in the build that bench/tune.cpp varies them in.
#pragma once

#ifdef OUTFLANK_TUNING
#include "search/tunable.hpp"
#else
#define OUTFLANK_TUNABLE(name, value, step) inline constexpr int name = value
#endif

namespace outflank::tuning {

// The solver: the fewest empties at which each technique is used. The guide is asked later at nodes
// that are expected to fail.
OUTFLANK_TUNABLE(kGuidedEmpties, 9, 1);
OUTFLANK_TUNABLE(kGuidedFailureEmpties, 11, 1);
OUTFLANK_TUNABLE(kLocalCutEmpties, 9, 1);
OUTFLANK_TUNABLE(kDeepEmpties, 13, 0);
OUTFLANK_TUNABLE(kSplitEmpties, 13, 1);

// From so many discs below alpha, helpers need not wait for a node's first move.
OUTFLANK_TUNABLE(kDoomedDiscs, 2, 0);

// Stable discs are counted only if the opponent has twice as many as must be stable, or so many
// more.
OUTFLANK_TUNABLE(kStabilitySurplus, 10, 2);
// A side that may lose by so much has the stable discs after each of its moves counted.
OUTFLANK_TUNABLE(kRoutedDiscs, 26, 4);

// A wave needs a lead of so many discs just below the deep band, and more for each empty above.
OUTFLANK_TUNABLE(kWaveLead, 9, 2);
OUTFLANK_TUNABLE(kWaveLeadPerEmpty, 9, 2);
// The fewest empties at which it asks the guide, and at which it drops transpositions.
OUTFLANK_TUNABLE(kWaveGuidedEmpties, 10, 1);
OUTFLANK_TUNABLE(kWaveTableEmpties, 7, 1);
// How many steps the stable discs spread by in each of its turns.
OUTFLANK_TUNABLE(kWaveStableRounds, 3, 1);
// Its choice of a move. Here and below, the move of least cost goes first.
OUTFLANK_TUNABLE(kWaveReplyCost, 64, 0);
OUTFLANK_TUNABLE(kWaveCornerReplyCost, 80, 16);
OUTFLANK_TUNABLE(kWaveStableGain, 8, 2);
OUTFLANK_TUNABLE(kWaveIsolatedOrCornerCost, -24, 8);
OUTFLANK_TUNABLE(kWaveXSquareCost, 16, 8);
// Among moves that are at most so much dearer than the cheapest, the guide's cost counts too.
OUTFLANK_TUNABLE(kWaveShortlistCost, 80, 16);
OUTFLANK_TUNABLE(kWaveGuideWeight, 3, 1);

// Move ordering in the parity band.
OUTFLANK_TUNABLE(kParityReplyCost, 8, 0);
OUTFLANK_TUNABLE(kParityEvenQuadrantCost, 5, 2);
OUTFLANK_TUNABLE(kParityCornerCost, -4, 2);

// In the sorted band, where the guide is not asked.
OUTFLANK_TUNABLE(kSortedReplyCost, 64, 0);
OUTFLANK_TUNABLE(kSortedCornerReplyCost, 64, 16);
OUTFLANK_TUNABLE(kSortedEvenQuadrantCost, 24, 8);
OUTFLANK_TUNABLE(kSortedCornerCost, -24, 12);
OUTFLANK_TUNABLE(kSortedXSquareCost, 16, 12);
OUTFLANK_TUNABLE(kSortedIsolatedCost, -16, 16);

// In the deep band, where a cost of 64 is a doubling of the work. The evaluator is asked about
// moves that seem at most so much dearer than the cheapest.
OUTFLANK_TUNABLE(kShortlistCost, 88, 16);
OUTFLANK_TUNABLE(kDeepKnownMoveGain, 16, 16);
// From so many empties, each move is searched a little.
OUTFLANK_TUNABLE(kLookAheadEmpties, 18, 1);
OUTFLANK_TUNABLE(kEmptiesPerLookAhead, 2, 1);
OUTFLANK_TUNABLE(kLookAheadBelow, 10, 3);
OUTFLANK_TUNABLE(kLookAheadAbove, 16, 4);
OUTFLANK_TUNABLE(kTrustPerPly, 5, 2);
// From so many, the costs of moves near the cheapest are foreseen one turn ahead, and then two.
OUTFLANK_TUNABLE(kForesightEmpties, 17, 1);
OUTFLANK_TUNABLE(kLongForesightEmpties, 23, 1);
OUTFLANK_TUNABLE(kForeseenCost, 90, 16);
OUTFLANK_TUNABLE(kForeseenInnerCost, 30, 16);
OUTFLANK_TUNABLE(kForesightPercent, 80, 10);
// So many discs below alpha, every move is expected to be searched, and order matters little.
OUTFLANK_TUNABLE(kHopelessDiscs, 8, 3);

// ProbCut. Margins are in percent of what the error model and the confidence ask for.
OUTFLANK_TUNABLE(kEmptiesPerProbeDepth, 4, 1);
OUTFLANK_TUNABLE(kProbeFreeEmpties, 6, 2);
OUTFLANK_TUNABLE(kMidgameProbePercent, 42, 0);
OUTFLANK_TUNABLE(kProbeMarginPercent, 125, 0);
// A probe needs the static value to be beyond its margin already; in a solve, so much of the way.
OUTFLANK_TUNABLE(kSolveLeadPercent, 30, 20);
// So far out, the static value cuts with no probe: in a solve, at the last ply, and before it.
OUTFLANK_TUNABLE(kSolveStaticPercent, 160, 20);
OUTFLANK_TUNABLE(kOnePlyBelowPercent, 147, 0);
OUTFLANK_TUNABLE(kOnePlyAbovePercent, 100, 0);
OUTFLANK_TUNABLE(kStaticPercent, 125, 0);
OUTFLANK_TUNABLE(kStaticPercentPerPly, 13, 0);
OUTFLANK_TUNABLE(kMostStaticPercent, 280, 0);
// A move is not even listed if its value is so much of the way to that cut.
OUTFLANK_TUNABLE(kHopelessMovePercent, 81, 0);
// The evaluator cannot see a chain, so its worst errors are far beyond its usual ones.
OUTFLANK_TUNABLE(kChainStaticPercent, 140, 0);

// A side risks a wipe-out with so few discs, if the other has so many times more.
OUTFLANK_TUNABLE(kFewDiscsBeforeMove, 3, 0);
OUTFLANK_TUNABLE(kFewDiscsAfterMove, 6, 0);
OUTFLANK_TUNABLE(kOutnumberedBy, 2, 0);

// The shared table grows to keep so many slots for each recent entry.
OUTFLANK_TUNABLE(kSlotsPerEntry, 4, 0);

// The passes that lead up to a solve.
OUTFLANK_TUNABLE(kMidgameStopsShortBy, 8, 2);
// From so large a margin and so few empties, the midgame gives way to the solver at this depth.
OUTFLANK_TUNABLE(kRoutDiscs, 48, 0);
OUTFLANK_TUNABLE(kMostRoutEmpties, 36, 0);
OUTFLANK_TUNABLE(kRoutDepth, 14, 0);
// Where no proof is in reach, the midgame goes on. Its draft grows by a share, up to a reserve of
// so much of its depth.
OUTFLANK_TUNABLE(kWideningPercent, 20, 0);
OUTFLANK_TUNABLE(kMostReservePercent, 300, 0);
OUTFLANK_TUNABLE(kOneSelectivePassEmpties, 17, 2);
OUTFLANK_TUNABLE(kTwoSelectivePassesEmpties, 18, 2);
OUTFLANK_TUNABLE(kThreeSelectivePassesEmpties, 20, 0);

// The midgame.
OUTFLANK_TUNABLE(kSplitDepth, 6, 0);
// A node with so few empties and so many plies left is solved.
OUTFLANK_TUNABLE(kSolvedLeafEmpties, 11, 0);
OUTFLANK_TUNABLE(kSolvedLeafDepth, 4, 0);
OUTFLANK_TUNABLE(kAspirationDepth, 4, 0);
// These two are `Score`s. On a budget, a move has to beat the root's best by the second.
OUTFLANK_TUNABLE(kAspirationReach, 192, 0);
OUTFLANK_TUNABLE(kWorthwhileGain, 64, 0);

// Its move ordering: the static value, or from this depth a shallow search, and a cost a reply.
OUTFLANK_TUNABLE(kMidgameReplyCost, 143, 0);
OUTFLANK_TUNABLE(kMidgameLookAheadDepth, 20, 0);
// Two plies from the leaves, a move is tried at once if its `Score` is so far above beta.
OUTFLANK_TUNABLE(kEvidentRefutation, 128, 0);

// Late move reductions, in thousandths of the depth.
OUTFLANK_TUNABLE(kReductionOffset, -100, 0);
OUTFLANK_TUNABLE(kReductionPerRank, 53, 0);
OUTFLANK_TUNABLE(kReductionPerError, 194, 0);
OUTFLANK_TUNABLE(kReductionPerReply, 25, 0);
OUTFLANK_TUNABLE(kReductionReliefOnPv, 165, 0);
OUTFLANK_TUNABLE(kMostReduction, 900, 0);
// The margin of a search that has lost all its depth, in percent of the static error.
OUTFLANK_TUNABLE(kReducedMarginPercent, 62, 0);

// The clock, in percent. Thinking ends where a solve takes the first share of what is left.
OUTFLANK_TUNABLE(kSolveClockPercent, 30, 0);
OUTFLANK_TUNABLE(kSharesForSolving, 1, 0);
// Of a move's share of the clock.
OUTFLANK_TUNABLE(kHardLimitPercent, 400, 0);
OUTFLANK_TUNABLE(kLeastPatience, 13, 0);
OUTFLANK_TUNABLE(kPatienceForRivals, 200, 0);
OUTFLANK_TUNABLE(kPatiencePerChange, 220, 0);

}  // namespace outflank::tuning
