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

struct Network {
    /// The distinct ones: see folding.hpp.
    std::vector<Cell> cells;
    std::array<Head, kHeadCount> heads{};

    bool operator==(const Network&) const = default;
};

struct WeightsFile {
    FlipRule flip_rule = FlipRule::Lines;
    ErrorModel errors;
    std::array<Network, kStageCount> networks;

    /// Weights that know nothing.
    [[nodiscard]] static WeightsFile blank(FlipRule flip_rule);

    /// Throws an `Error` that starts with `name` unless the bytes are whole and sound.
    [[nodiscard]] static WeightsFile decode(std::string_view bytes, std::string_view name);
    /// Throws an `Error` that names the file and what is wrong with it.
    [[nodiscard]] static WeightsFile read(const std::filesystem::path& path);
    [[nodiscard]] std::string encode() const;

    /// The checksum that identifies an encoded file, read without checking it.
    [[nodiscard]] static std::uint32_t checksum_in(std::string_view bytes);

    bool operator==(const WeightsFile&) const = default;
};

}  // namespace outflank
