#pragma once

#include "eval/inputs.hpp"
#include "tools/train/descent.hpp"

OUTFLANK_TARGET_BEGIN

inline void look_up_cells(Board board, const Folding& fold, train::CellsOfSample& cells) {
    const Node node{board};
    const NetworkInputs inputs{node, legal_moves(board)};
    const auto face = [&cells](int source, int input, const Folding::Row& row) {
        for (int corner = 0; corner < kCornerCount; ++corner) {
            cells[source][corner] = row[kFacingCell[input][corner]];
        }
    };
    int next_core = kInputCount;
    for (int input = 0; input < kPatternCount; ++input) {
        const int shape = kPatterns[input].shape;
        const std::span<const Folding::Row> rows = fold.rows_of(shape);
        const std::size_t reading = rows.size() / 2 + inputs.offset(input);
        face(input, input, rows[reading]);
        if (kCoreOfShape[shape] < 0) continue;
        face(next_core++, input, fold.rows_of(kCoreOfShape[shape])[reading % kCoreReadings]);
    }
    for (int input = kPatternCount; input < kInputCount; ++input) {
        face(input, input, fold.rows_of_quadrants()[inputs.offset(input)]);
    }
}

OUTFLANK_TARGET_END
