#include "tools/cli/session_options.hpp"

#include <chrono>

#include "tools/cli/readers.hpp"

namespace outflank::cli {

void add_level_option(Command& command, std::optional<Level>& level) {
    command.option("--level", "1..20",
                   integer_into(level, kLowestLevel.count(), kHighestLevel.count()),
                   "From a beginner's strength to full strength");
}

void BookOptions::add_to(Command& command) {
    const Option own = command.option("--book", "FILE", text_into(file),
                                      "The opening book (default: the embedded one)");
    command.flag("--no-book", is_off, "Search every move: use no opening book").excludes(own);
}

BookUse BookOptions::load() const {
    return {.own = file ? book::Book::open(*file) : nullptr, .is_on = !is_off, .variety = variety};
}

void PlayerOptions::add_engine_to(Command& command) {
    add_rules_option(command, rules);
    engine.add_to(command);
    book.add_to(command);
    const auto read_variety = [this](const std::string& text) {
        book.variety = nearest_score(parse_decimal(text, 0, kWipeOut.count()));
    };
    command.option("--book-variety", "DISCS", read_variety,
                   "Vary the opening, at a loss of at most so much in a game (default 0)");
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
            .book = book.load(),
            .seed = seed};
}

std::uint64_t PlayerOptions::fresh_seed() {
    return std::chrono::system_clock::now().time_since_epoch().count();
}

}  // namespace outflank::cli
