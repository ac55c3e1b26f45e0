#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "search/level.hpp"
#include "search/request.hpp"

namespace outflank::merge {

/// The options that decide what a result means. A line of JSON states them, so that no resumed run
/// or merge mixes the answers to different questions.
class Asked {
public:
    Asked() = default;
    Asked(const Limits& limits, std::optional<Level> level);

    void add(std::string_view option);

    /// With its comma, or nothing if there are no such options.
    [[nodiscard]] std::string json_member() const;

private:
    std::string options_;
};

}  // namespace outflank::merge
