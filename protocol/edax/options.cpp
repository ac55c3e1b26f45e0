#include "protocol/edax/options.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <sstream>

#include <fmt/core.h>

#include "base/system/files.hpp"
#include "protocol/protocol.hpp"

namespace outflank::protocol::edax {
namespace {

/// Edax counts its table in entries of this size.
constexpr std::int64_t kEntryBytes = 24;
constexpr int kLargest = std::numeric_limits<int>::max();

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

/// Edax's steps of selectivity, from 0 to 5.
void read_selectivity(ConsoleSettings& settings, Words& value) {
    constexpr std::array kSteps{Confidence::P73, Confidence::P87, Confidence::P95,
                                Confidence::P98, Confidence::P99, Confidence::Certain};
    settings.session.effort.limits.confidence = kSteps.at(value.integer(0, kSteps.size() - 1));
}

/// Scripts write infinity as 65, 127 or the like.
Discs read_margin(Words& value) {
    return std::clamp(Discs{value.integer(-kLargest, kLargest)}, -kWipeOut, kWipeOut);
}

/// One file that is named for both logs gets each line once.
void read_log_file(ConsoleSettings& settings, Words& value) {
    const std::filesystem::path file = value.file_name();
    std::erase(settings.log_files, file);
    settings.log_files.push_back(file);
}

template <Verbosity Which>
void set_verbosity(ConsoleSettings& settings, Words& /*value*/) {
    settings.verbosity = Which;
}

template <bool AfterGame::*Rule>
void read_rule(ConsoleSettings& settings, Words& value) {
    settings.after_game.*Rule = value.on_or_off();
}

constexpr ConsoleOption needless(std::string_view name, std::string_view value_name,
                                 std::string_view short_name = "") {
    return {name, short_name, value_name, "Accepted; it changes no result",
            [](ConsoleSettings&, Words&) {}};
}

/// The command line's are applied in this order, so that a file of options comes first.
constexpr std::array kOptions{
    ConsoleOption{"option-file", "o", "FILE", "Read options from it, one to a line",
                  [](ConsoleSettings& settings, Words& value) {
                      read_option_file(settings, value.file_name());
                  }},
    ConsoleOption{"verbose", "", "N", "0 is quiet; from 2, -solve shows each depth",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.verbosity =
                          static_cast<Verbosity>(std::min(value.integer(0, kLargest), 2));
                  }},
    ConsoleOption{"very-verbose", "vv", "", "As verbose 2", set_verbosity<Verbosity::Passes>},
    ConsoleOption{"quiet", "q", "", "Print no board and no table", set_verbosity<Verbosity::Quiet>},
    ConsoleOption{"level", "l", "0..60",
                  "The midgame depth; the endgame is solved from further off",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.effort.midgame_depth = Depth{value.integer(0, kSquareCount)};
                  }},
    ConsoleOption{"depth", "d", "N", "Never look further ahead",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.session.effort.limits.depth = Depth{value.integer(0, kSquareCount)};
                  }},
    ConsoleOption{"selectivity", "", "0..5", "A confidence of 73, 87, 95, 98, 99 or 100%",
                  read_selectivity},
    ConsoleOption{
        "alpha", "", "DISCS", "A solve need only show that a score is at most this",
        [](ConsoleSettings& settings, Words& value) { settings.alpha = read_margin(value); }},
    ConsoleOption{
        "beta", "", "DISCS", "Or that it is at least this",
        [](ConsoleSettings& settings, Words& value) { settings.beta = read_margin(value); }},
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
    ConsoleOption{
        "book-file", "", "FILE", "Play and hint from this book, of Edax's or outflank's",
        [](ConsoleSettings& settings, Words& value) { settings.book_file = value.file_name(); }},
    ConsoleOption{
        "book-usage", "", "on|off", "Switch the book; with no file it is outflank's own",
        [](ConsoleSettings& settings, Words& value) { settings.uses_book = value.on_or_off(); }},
    ConsoleOption{
        "book-randomness", "", "DISCS", "Vary the opening, at a loss of at most so much in a game",
        [](ConsoleSettings& settings, Words& value) {
            settings.session.book.variety = to_score(std::max(read_margin(value), Discs{0}));
        }},
    ConsoleOption{"game-file", "", "FILE", "Add each game that the console finishes to this file",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.after_game.file = value.file_name();
                  }},
    ConsoleOption{"auto-store", "", "on|off", "Add each such game to the book",
                  read_rule<&AfterGame::stores_in_book>},
    ConsoleOption{"auto-swap", "", "on|off", "Change colours after each game",
                  read_rule<&AfterGame::swaps_colours>},
    ConsoleOption{"auto-start", "", "on|off", "Start again after each game",
                  read_rule<&AfterGame::starts_anew>},
    ConsoleOption{"auto-quit", "", "on|off", "Quit after the last game",
                  read_rule<&AfterGame::quits>},
    ConsoleOption{"repeat", "", "N", "Play so many games in a row",
                  [](ConsoleSettings& settings, Words& value) {
                      settings.after_game.games_left = value.integer(0, kLargest);
                  }},
    ConsoleOption{"search-log-file", "", "FILE", "Add outflank's log to this file", read_log_file},
    ConsoleOption{"ui-log-file", "", "FILE", "The same", read_log_file},
    ConsoleOption{"eval-file", "", "FILE", "Accepted; outflank evaluates with its own weights",
                  [](ConsoleSettings&, Words&) {}},
    needless("name", "TEXT"),
    needless("noise", "N"),
    needless("width", "N"),
    needless("speed", "N"),
    needless("echo", "on|off"),
    needless("info", ""),
    needless("cpu-affinity", "", "cpu"),
    needless("debug-cassio", ""),
    needless("follow-cassio", ""),
};

}  // namespace

Bounds ConsoleSettings::window() const {
    if (alpha != beta) return {std::min(alpha, beta), std::max(alpha, beta)};
    return {std::max(alpha - Discs{1}, -kWipeOut), std::min(beta + Discs{1}, kWipeOut)};
}

std::span<const ConsoleOption> options() {
    return kOptions;
}

const ConsoleOption* option_named(std::string_view name) {
    for (const ConsoleOption& option : kOptions) {
        if (!name.empty() && (name == option.name || name == option.short_name)) return &option;
    }
    return nullptr;
}

bool read_option(ConsoleSettings& settings, Words line) {
    std::string name = line.keyword();
    if (name == "set") name = line.keyword();
    name.erase(0, name.find_first_not_of('-'));
    const ConsoleOption* const option = option_named(name);
    if (option == nullptr) return false;
    if (line.peek() == "=") line.word();
    option->read(settings, line);
    return true;
}

void read_option_file(ConsoleSettings& settings, const std::filesystem::path& file) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    constexpr std::size_t kMostFiles = 16;
    constexpr std::uint64_t kLongestFile = 1 << 20;
    if (settings.option_files.size() == kMostFiles) throw Error{"too many files of options"};
    settings.option_files.push_back(file);
    std::istringstream lines{system::read_file(file, kLongestFile)};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        const std::string place = fmt::format("{}:{}: ", file.string(), ++number);
        if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
        std::ranges::replace_if(line, is_blank, ' ');
        const Words words{std::string_view{line}.substr(0, line.find(" #"))};
        if (words.empty() || is_one_of(words.rest().front(), "#%")) continue;
        try {
            if (!read_option(settings, words))
                warn(place + excerpt(words.rest()) + " is no option");
        } catch (const Error& error) {
            throw Error{place + error.what()};
        }
    }
}

}  // namespace outflank::protocol::edax
