#include "tools/match/players/nboard_player.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "tools/match/ggf_clocks.hpp"

namespace outflank::match {
namespace {

std::string nboard_name_of(Move move) {
    return move.is_pass() ? "PA" : upper_case(move.name());
}

/// Rounded down, but a main time of 0 would mean no clock.
TimeControl in_whole_seconds(const TimeControl& control) {
    const auto whole = [](Seconds time) { return Seconds{std::floor(time.count())}; };
    return {.main = std::max(whole(control.main + control.period), Seconds{1}),
            .increment = whole(control.increment + control.period)};
}

/// Takes the text up to the next slash or blank off the front.
std::string_view take_field(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find_first_of("/ \t"));
    text = trimmed(text.substr(std::min(field.size() + 1, text.size())));
    return field;
}

}  // namespace

void NBoardPlayer::greet(Rules rules) {
    link().send("nboard 2");
    if (const std::optional<Depth> depth = entrant().nboard_depth) {
        link().send(fmt::format("set depth {}", depth->count()));
    }
    const std::string rules_line = fmt::format("outflank-rules {}", rule_set(rules).name);
    link().send(rules_line);
    catch_up();
    if (rules != Rules::Othello && confirmed_rules_ != rules_line) {
        throw Error{fmt::format("did not confirm \"{}\"", rules_line)};
    }
}

void NBoardPlayer::set_up(const Game& opening) {
    set_game(opening.position());
    catch_up();
}

/// The engine keeps its own clock from the times of the moves, adding an increment for each. So it
/// is not shown the opening's moves, a pass is said to use its increment up, and the times make up
/// for what was rounded away.
void NBoardPlayer::tell(const Game::Step& step, bool is_own) {
    Seconds time{0};
    if (is_own && step.move.is_pass()) {
        time = told_.increment;
    } else if (is_own) {
        untold_ += entrant().clock.value_or(told_).increment - told_.increment;
        time = std::max(last_move_time_ - untold_, Seconds{0});
        untold_ -= last_move_time_ - time;
    }
    link().send(fmt::format("move {}//{:.6f}", nboard_name_of(step.move), time.count()));
}

Choice NBoardPlayer::ask(const Position& position, const std::optional<Clock>& clock) {
    // The protocol has no time a move: each move is the first of a game with that much time.
    if (clock && clock->control().period_moves > 0) set_game(position);
    link().send("go");
    const std::string line = await_line("===");
    last_move_time_ = link().elapsed();
    std::string_view fields = trimmed(std::string_view{line}.substr(3));
    const Move move = move_named(take_field(fields));
    return {move, to_number(take_field(fields)), last_move_time_};
}

void NBoardPlayer::set_game(const Position& position) {
    formats::Record record{.game = Game{position}};
    if (const std::optional<TimeControl>& control = entrant().clock) {
        const bool reads_fractions = !confirmed_rules_.empty();
        told_ = reads_fractions ? *control : in_whole_seconds(*control);
        untold_ = control->main - told_.main;
        record.set_tag("GgfTimeControl", ggf_clock(told_));
    }
    link().send("set game " + formats::ggf_of(record));
}

void NBoardPlayer::catch_up() {
    link().send(fmt::format("ping {}", ++pings_));
    const std::string pong = fmt::format("pong {}", pings_);
    while (await_line(pong) != pong) {
    }
}

std::string NBoardPlayer::await_line(std::string_view start) {
    constexpr std::string_view kName = "set myname ";
    while (true) {
        std::string line = link().receive();
        if (line.starts_with(start)) return line;
        if (line.starts_with(kName)) set_name(line.substr(kName.size()));
        if (line.starts_with("outflank-rules ")) confirmed_rules_ = line;
        // NTest has no default depth, and would otherwise seem to hang in every game.
        if (line.starts_with("warning") && line.find("set depth") != std::string::npos) {
            throw Error{
                printable(fmt::format("engine \"{}\" needs --nboard-depth", entrant().command))};
        }
    }
}

}  // namespace outflank::match
