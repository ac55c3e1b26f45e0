// The arithmetic of gradient descent, which is compiled for each CPU path.
#pragma once

#include <algorithm>
#include <span>

#include "engine/cpu.hpp"
#include "tools/train/real_network.hpp"

namespace outflank::train {

struct Sample {
    Board board;
    Score label;
    /// Which learn from it.
    std::uint8_t stage;
    std::uint8_t head;
};

/// What picks a row in training: the inputs, and then the patterns' cores.
inline constexpr int kSourceCount =
    kInputCount + static_cast<int>(std::ranges::count_if(kPatterns, &Pattern::has_core));

/// By source and corner.
using CellsOfSample = std::array<std::array<std::int32_t, kCornerCount>, kSourceCount>;

/// What a sample has to teach the cells.
struct alignas(64) Lesson {
    /// By corner: the gradient of its channels, scaled.
    std::array<Channels, kCornerCount> slopes;
    CellsOfSample cells;
};

/// Sources that share their cells with each other and with no others.
struct SourceRange {
    int first;
    int end;
};

struct Descent {
    /// Makes a lesson of each of one head's samples, and trains that head. No cell changes.
    void (*assess)(StageInTraining&, std::span<const Sample>, std::span<Lesson>, float pace);
    /// Moves the cells of these sources against the lessons' slopes.
    void (*correct)(CellTable&, SourceRange, std::span<const Lesson>, float step);
    /// Brings the cells back to what six bits can hold, by changing the stage's own.
    void (*confine)(StageInTraining&);
};

/// Throws `Error` if this processor cannot run the path.
[[nodiscard]] Descent descent_for(Cpu cpu);

}  // namespace outflank::train
