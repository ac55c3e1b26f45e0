#include "protocol/edax/options.hpp"

#include <algorithm>
#include <array>

namespace outflank::protocol::edax {
namespace {

/// Edax counts its table in entries of this size.
constexpr std::int64_t kEntryBytes = 24;
constexpr std::string_view kIgnored = "Accepted and ignored";

void read_hash_bits(ConsoleSettings& settings, Words& value) {
    const std::int64_t mebibytes = (kEntryBytes << value.integer(0, 40)) >> 20;
    settings.session.searcher.hash = Mebibytes{std::max(static_cast<int>(mebibytes), 1)};
}

void read_move_time(ConsoleSettings& settings, Words& value) {
    settings.session.effort.limits.move_time = value.clock_time();
    settings.time_control.reset();
}

void read_game_time(ConsoleSettings& settings, Words& value) {
    settings.time_control = TimeControl{.main = value.clock_time()};
    settings.session.effort.limits.move_time.reset();
}

void ignore(ConsoleSettings& /*settings*/, Words& value) {
    value.word();
}

constexpr std::array kOptions{
    ConsoleOption{"quiet", "q", "", "Print no board and no table",
                  [](ConsoleSettings& settings, Words&) { settings.quiet = true; }},
    ConsoleOption{"verbose", "", "N", "0 is quiet",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.quiet = value.integer(0, 100) == 0;
                  }},
    ConsoleOption{"level", "l", "0..60",
                  "The midgame depth; the endgame is solved from further off",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.effort.midgame_depth = Depth{value.integer(0, kSquareCount)};
                  }},
    ConsoleOption{"depth", "d", "N", "Never look further ahead",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.effort.limits.depth = Depth{value.integer(0, kSquareCount)};
                  }},
    ConsoleOption{"move-time", "", "TIME", "For each move: seconds, or as in 1:30", read_move_time},
    ConsoleOption{"game-time", "t", "TIME", "For all of a player's moves", read_game_time},
    ConsoleOption{"n-tasks", "n", "N", "Threads to work with",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.searcher.threads = value.integer(1, kMaxThreads);
                  }},
    ConsoleOption{"hash-table-size", "h", "BITS", "As much memory as for 2^BITS of Edax's entries",
                  read_hash_bits},
    ConsoleOption{"mode", "m", "0..3",
                  "The engine moves unasked for 0 white, 1 black, 2 both, 3 neither",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.mode = static_cast<Mode>(value.integer(0, 3));
                  }},
    ConsoleOption{"ponder", "", "on|off", "Think on the opponent's time",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.ponders = value.on_or_off();
                  }},
    ConsoleOption{"book-usage", "", "on|off", "Play and hint from the opening book",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.book.is_on = value.on_or_off();
                  }},
    ConsoleOption{"book-file", "", "FILE", kIgnored, ignore},
    ConsoleOption{"book-randomness", "", "N", kIgnored, ignore},
    ConsoleOption{"eval-file", "", "FILE", kIgnored, ignore},
    ConsoleOption{"noise", "", "N", kIgnored, ignore},
    ConsoleOption{"width", "", "N", kIgnored, ignore},
};

}  // namespace

std::span<const ConsoleOption> options() {
    return kOptions;
}

const ConsoleOption* option_named(std::string_view name) {
    for (const ConsoleOption& option : kOptions) {
        if (!name.empty() && (name == option.name || name == option.short_name)) return &option;
    }
    return nullptr;
}

}  // namespace outflank::protocol::edax
