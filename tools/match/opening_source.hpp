#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "tools/openings/generator.hpp"

namespace outflank::match {

/// The openings of a match: those of a list, over and over, or new ones made as they are needed.
class OpeningSource {
public:
    /// The list must not be empty, nor mix rule sets. With a seed it is shuffled.
    OpeningSource(std::vector<Game> list, std::optional<std::uint64_t> seed);
    OpeningSource(Rules rules, std::uint64_t seed);

    [[nodiscard]] Rules rules() const { return rules_; }
    /// Differs whenever the sequence does.
    [[nodiscard]] std::uint64_t identity() const { return identity_; }
    /// How many there are before they repeat; nothing if they never do.
    [[nodiscard]] std::optional<std::int64_t> count() const {
        return generator_ ? std::nullopt : std::optional{std::ssize(list_)};
    }

    /// Whether some cannot be reached by moves from the start.
    [[nodiscard]] bool has_positions() const;

    /// The index must never go down. Nothing after a stop.
    [[nodiscard]] std::optional<Game> at(std::int64_t index, const std::stop_token& stop);

private:
    Rules rules_;
    std::vector<Game> list_;
    std::optional<openings::Generator> generator_;
    std::int64_t generated_ = 0;
    Game newest_;
    std::uint64_t identity_ = 0;
};

}  // namespace outflank::match
