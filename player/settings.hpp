// The one table of settings, behind the command line, the config file, the protocols and the
// bindings.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "player/book/book_use.hpp"
#include "player/effort.hpp"
#include "search/searcher.hpp"

namespace outflank {

struct Settings {
    /// Empty unless given, since a file may name its own.
    std::optional<Rules> rules;
    SearcherOptions searcher;
    Effort effort;
    BookUse book;
    /// Whether it thinks on the opponent's time too.
    bool ponders = false;
    std::optional<std::uint64_t> seed;

    /// The defaults for batch work: all cores and a large table.
    [[nodiscard]] static Settings for_whole_machine();

    [[nodiscard]] Rules rules_or_default() const { return rules.value_or(Rules::Othello); }
};

struct Setting {
    enum class Group : std::uint8_t { Game, Limit, Engine, Book };

    std::string_view name;
    Group group;
    std::string_view value_name;
    std::string_view help;
    /// The value `none` lifts a limit. Throws `Error`.
    void (*read)(Settings&, std::string_view value);
    /// Null for a setting that is used up when it is set.
    std::string (*show)(const Settings&);
};

[[nodiscard]] std::span<const Setting> all_settings();

/// Throws `Error` if there is none.
[[nodiscard]] const Setting& setting_named(std::string_view name);

/// As on the command line: "--level 5 --nodes 1000".
[[nodiscard]] std::string as_options(const Effort& effort);

}  // namespace outflank
