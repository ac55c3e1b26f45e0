#include "tools/cli/session_options.hpp"

#include <chrono>

#include "tools/cli/readers.hpp"

namespace outflank::cli {

void add_level_option(Command& command, std::optional<Level>& level) {
    command.option("--level", "1..20",
                   integer_into(level, kLowestLevel.count(), kHighestLevel.count()),
                   "Strength, from a beginner's to a deep search");
}

void PlayerOptions::add_engine_to(Command& command) {
    add_rules_option(command, rules);
    engine.add_to(command);
    command.flag("--no-book", no_book, "Search every move: use no opening book");
}

void PlayerOptions::add_to(Command& command) {
    add_level_option(command, effort.level);
    add_limit_options(command, effort.limits);
    add_seed_option(command, seed);
    add_engine_to(command);
}

protocol::SessionOptions PlayerOptions::load() const {
    return {.rules = rules.value_or(Rules::Othello),
            .searcher = engine.load(),
            .effort = effort,
            .seed = seed};
}

std::uint64_t PlayerOptions::fresh_seed() {
    return std::chrono::system_clock::now().time_since_epoch().count();
}

}  // namespace outflank::cli
