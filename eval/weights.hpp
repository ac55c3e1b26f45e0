#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "engine/system/pages.hpp"
#include "eval/patterns.hpp"
#include "eval/weights_file.hpp"

namespace outflank {

/// The evaluator's look-up tables. They never change, so any number of searches can share them.
class Weights {
public:
    /// `name` is what messages call them.
    Weights(const WeightsFile& file, std::string name);

    /// Throws an `Error` that names the file and what is wrong with it.
    [[nodiscard]] static std::shared_ptr<const Weights> load(const std::filesystem::path& path);
    /// The ones in the binary, unpacked at first use.
    [[nodiscard]] static std::shared_ptr<const Weights> embedded(FlipRule flip_rule);

    /// Throws an `Error` unless the weights were made for the rule set's flip rule.
    void require_fit_for(Rules rules) const;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] FlipRule flip_rule() const { return flip_rule_; }
    [[nodiscard]] const ErrorModel& errors() const { return errors_; }

    /// The `kSlotCount` weights for positions with so many empties.
    [[nodiscard]] const std::int16_t* table(int empties) const { return tables_[empties]; }

private:
    std::string name_;
    FlipRule flip_rule_;
    ErrorModel errors_;
    system::Pages memory_;
    std::array<const std::int16_t*, kSquareCount + 1> tables_{};
};

}  // namespace outflank
