// The weights as they are stored. docs/training.md gives the layout.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules.hpp"
#include "eval/error_model.hpp"
#include "eval/network.hpp"

namespace outflank {

/// The network for some numbers of empties, in the built-in shape.
struct Stage {
    /// It serves up to where the next stage starts.
    int fewest_empties = 0;
    /// Whether it began as a copy of the stage before. Their channels then mean the same, so they
    /// learn together, and a file stores only the difference.
    bool is_branch = false;
    /// The distinct ones: see folding.hpp.
    std::vector<Cell> cells;
    std::array<Head, kHeadCount> heads{};

    bool operator==(const Stage&) const = default;
};

struct WeightsFile {
    /// It bounds the memory that a small file can ask for.
    static constexpr std::size_t kMostStages = 16;
    static constexpr std::uint64_t kMostBytes = 256 << 20;

    FlipRule flip_rule = FlipRule::Lines;
    ErrorModel errors;
    /// From the end of the game backward.
    std::vector<Stage> stages;

    /// Weights that know nothing.
    [[nodiscard]] static WeightsFile blank(FlipRule flip_rule);

    /// Throws an `Error` that starts with `name` unless the bytes are whole and sound. Weights
    /// of a narrower shape are widened.
    [[nodiscard]] static WeightsFile decode(std::string_view bytes, std::string_view name);
    /// Throws an `Error` that names the file and what is wrong with it.
    [[nodiscard]] static WeightsFile read(const std::filesystem::path& path);
    [[nodiscard]] std::string encode() const;

    /// The checksum that identifies an encoded file, read without checking it.
    [[nodiscard]] static std::uint32_t checksum_in(std::string_view bytes);

    [[nodiscard]] int stage_of(int empties) const;
    /// Makes a stage start at so many empties, as a branch of the one that served them. No value
    /// changes. Throws `Error` if there would be too many stages.
    void split_at(int empties);

    bool operator==(const WeightsFile&) const = default;
};

}  // namespace outflank
