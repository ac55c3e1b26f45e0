#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/system/pages.hpp"
#include "eval/weights_file.hpp"

namespace outflank {

/// The evaluator's look-up tables. They never change, so any number of searches can share them.
class Weights {
public:
    /// A cell as words, with its weights raised so that none is negative.
    using RaisedCell = std::array<std::uint16_t, kChannels / 2>;
    struct alignas(64) Row {
        std::array<RaisedCell, kCornerCount> cells;
    };

    /// A `Head` as vectors take it. It lists the channels of the cells' low bytes before those of
    /// the high ones, and its biases make up for the raising.
    struct alignas(32) LaidHead {
        Head::PerChannel bias;
        Head::PerChannel linear;
        Head::PerChannel square;
        /// For each two channels, each unit's two weights.
        std::array<std::array<std::int16_t, std::size_t{2} * kUnits>, kChannels / 2> unit_weights;
        std::array<std::int32_t, kUnits> unit_biases;
        std::array<std::int32_t, kUnits> unit_outputs;
        int offset;
        /// The `kSlotCount` rows of its stage.
        const Row* rows;
    };

    /// `name` is what messages call them.
    Weights(const WeightsFile& file, std::string name);

    /// Throws an `Error` that names the file and what is wrong with it.
    [[nodiscard]] static std::shared_ptr<const Weights> load(const std::filesystem::path& path);
    /// The ones in the binary, unpacked at first use.
    [[nodiscard]] static std::shared_ptr<const Weights> embedded(FlipRule flip_rule);

    /// Throws an `Error` unless the weights were made for the rule set's flip rule.
    void require_fit_for(Rules rules) const;

    [[nodiscard]] const std::string& name() const { return name_; }
    /// Of the file that they were loaded from.
    [[nodiscard]] std::uint32_t checksum() const { return checksum_; }
    [[nodiscard]] FlipRule flip_rule() const { return flip_rule_; }
    [[nodiscard]] const ErrorModel& errors() const { return errors_; }

    [[nodiscard]] const LaidHead& head(int empties) const { return heads_[empties]; }

private:
    std::string name_;
    std::uint32_t checksum_ = 0;
    FlipRule flip_rule_;
    ErrorModel errors_;
    system::Pages memory_;
    std::vector<LaidHead> heads_;
};

}  // namespace outflank
