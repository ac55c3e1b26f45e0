#include "protocol/edax/options.hpp"

#include <algorithm>
#include <array>

namespace outflank::protocol::edax {
namespace {

/// Edax counts its table in entries of this size.
constexpr std::int64_t kEntryBytes = 24;
constexpr std::string_view kIgnored = "Accepted and ignored";

void read_hash_bits(Settings& settings, Words& value) {
    const std::int64_t mebibytes = (kEntryBytes << value.integer(0, 40)) >> 20;
    settings.session.searcher.hash = Mebibytes{std::max(static_cast<int>(mebibytes), 1)};
}

void read_move_time(Settings& settings, Words& value) {
    settings.session.effort.limits.move_time = value.clock_time();
    settings.time_control.reset();
}

void read_game_time(Settings& settings, Words& value) {
    settings.time_control = TimeControl{.main = value.clock_time()};
    settings.session.effort.limits.move_time.reset();
}

void ignore(Settings& /*settings*/, Words& value) {
    value.word();
}

constexpr std::array kOptions{
    Option{"quiet", "q", "", "Print no board and no table",
           [](Settings& settings, Words&) { settings.quiet = true; }},
    Option{"verbose", "", "N", "0 is quiet",
           [](Settings& settings, Words& value) { settings.quiet = value.integer(0, 100) == 0; }},
    Option{"level", "l", "0..60", "The midgame depth; the endgame is solved from further off",
           [](Settings& settings, Words& value) {
               settings.session.effort.midgame_depth = Depth{value.integer(0, kSquareCount)};
           }},
    Option{"depth", "d", "N", "Never look further ahead",
           [](Settings& settings, Words& value) {
               settings.session.effort.limits.depth = Depth{value.integer(0, kSquareCount)};
           }},
    Option{"move-time", "", "TIME", "For each move: seconds, or as in 1:30", read_move_time},
    Option{"game-time", "t", "TIME", "For all of a player's moves", read_game_time},
    Option{"n-tasks", "n", "N", "Threads to work with",
           [](Settings& settings, Words& value) {
               settings.session.searcher.threads = value.integer(1, kMaxThreads);
           }},
    Option{"hash-table-size", "h", "BITS", "As much memory as for 2^BITS of Edax's entries",
           read_hash_bits},
    Option{"mode", "m", "0..3", "The engine moves unasked for 0 white, 1 black, 2 both, 3 neither",
           [](Settings& settings, Words& value) {
               settings.mode = static_cast<Mode>(value.integer(0, 3));
           }},
    Option{"ponder", "", "on|off", "Think on the opponent's time",
           [](Settings& settings, Words& value) {
               settings.session.effort.ponders = value.on_or_off();
           }},
    Option{
        "book-usage", "", "on|off", "Play and hint from the opening book",
        [](Settings& settings, Words& value) { settings.session.book.is_on = value.on_or_off(); }},
    Option{"book-file", "", "FILE", kIgnored, ignore},
    Option{"book-randomness", "", "N", kIgnored, ignore},
    Option{"eval-file", "", "FILE", kIgnored, ignore},
    Option{"noise", "", "N", kIgnored, ignore},
    Option{"width", "", "N", kIgnored, ignore},
};

}  // namespace

std::span<const Option> options() {
    return kOptions;
}

const Option* option_named(std::string_view name) {
    for (const Option& option : kOptions) {
        if (!name.empty() && (name == option.name || name == option.short_name)) return &option;
    }
    return nullptr;
}

}  // namespace outflank::protocol::edax
