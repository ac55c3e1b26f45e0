#pragma once

#include <cstdint>
#include <string_view>

#include "tools/cli/command.hpp"

namespace outflank::cli {

/// What a command passes over on its way. Each goes to stderr; after 20 they are only counted.
class Refusals {
public:
    void report(std::string_view message);
    /// Says how many were not shown, and gives the command's status.
    [[nodiscard]] ExitStatus finish() const;

private:
    std::int64_t count_ = 0;
};

}  // namespace outflank::cli
