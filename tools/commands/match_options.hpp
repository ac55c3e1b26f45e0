// The options of `match`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "player/settings.hpp"
#include "tools/cli/command.hpp"
#include "tools/match/settings.hpp"

namespace outflank::cli {

/// `--sprt`, `--alpha` and `--beta`, which `merge` has too.
class SprtOptions {
public:
    void add_to(Command& command);
    [[nodiscard]] std::optional<match::Sprt> chosen() const;

private:
    match::Sprt sprt_;
    bool wanted_ = false;
};

class MatchOptions {
public:
    /// Only its rules are used.
    Settings shared;
    std::optional<std::string> openings;
    std::optional<std::uint64_t> seed;
    std::optional<std::filesystem::path> out;
    bool resume = false;
    bool json = false;

    void add_to(Command& command);
    /// All but the rules, which the openings may name. Throws `UsageError`.
    [[nodiscard]] match::MatchSettings settings() const;

private:
    void add_engine_options(Command& command);

    match::MatchSettings settings_;
    std::optional<std::int64_t> games_;
    SprtOptions sprt_;
    std::vector<std::string> commands_;
    std::vector<std::string> names_;
    std::vector<std::string> folders_;
    std::vector<std::optional<TimeControl>> clocks_;
    std::vector<Depth> nboard_depths_;
};

}  // namespace outflank::cli
