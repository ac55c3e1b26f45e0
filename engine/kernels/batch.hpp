// Sibling moves, as many at a time as the CPU path does well, so that code over them is written
// once. Each path provides:
//
//   Batch                      a bitboard for each of kBatchWidth moves, with Bitboard's operators
//   singles_of(squares)        the lowest squares, one in each place; places left over are empty
//   flips<Rule>(board, batch)  and legal_moves(mover, opponent), place by place
//   count_times, any_times     weighted counts, which add up to a cost for each move
//   store(batch, out)
//   Ranking                    a SingleRanking that takes the costs of a batch at once
#pragma once

#include "engine/kernels/target.hpp"

#ifdef OUTFLANK_TARGET_AVX512
#include "engine/kernels/batch_avx512.hpp"
#else
#include "engine/kernels/batch_single.hpp"
#endif
