// The standard's clock commands, and two more that take fractions of a second.
#include <algorithm>
#include <array>
#include <limits>

#include "protocol/gtp/command.hpp"

namespace outflank::protocol::gtp {
namespace {

constexpr Seconds kNoTime{0};
constexpr int kMostStones = std::numeric_limits<int>::max();
/// A client may have rounded its reading up to the whole seconds of `time_left`.
constexpr Seconds kResolution{1};
constexpr Seconds kRounding = kResolution / 2;
constexpr TimeControl kSecondAMove{.period = Seconds{1}, .period_moves = 1};

std::optional<TimeControl> time_control(Seconds main, Seconds increment, Seconds move_time) {
    if (move_time > kNoTime) return TimeControl{.period = move_time, .period_moves = 1};
    if (main == kNoTime && increment == kNoTime) return std::nullopt;
    return TimeControl{.main = main, .increment = increment};
}

/// By the standard, a period for 0 stones means no limit, and clients write that as `0 1 0`.
/// Others mean an increment by it, or without main time, the time for each move.
std::optional<TimeControl> standard_time_control(Seconds main, Seconds period, int stones) {
    if (stones > 0 && period > kNoTime) {
        return TimeControl{.main = main, .period = period, .period_moves = stones};
    }
    if (main > kNoTime) return time_control(main, period, kNoTime);
    return period == Seconds{1} ? std::nullopt : time_control(kNoTime, kNoTime, period);
}

/// A client whose player has overstepped may send less than nothing.
Seconds read_time_left(Words& arguments) {
    constexpr double kMostSecondsLeft = 1e10;
    return Seconds{std::max(arguments.decimal(-kMostSecondsLeft, kMostSecondsLeft), 0.0)};
}

Clock with_reading(Clock clock, Seconds left, int stones) {
    // With no main time to be in, the reading is this move's budget.
    const bool in_main_time = clock.control().main > kNoTime && left > kNoTime;
    if (stones == 0 && clock.control().period_moves > 0 && !in_main_time) stones = 1;
    clock.set(left, stones);
    return clock;
}

/// Nothing of a period is rounded away before its first move.
bool is_whole_period(const TimeControl& control, Seconds left, int stones) {
    const int moves = control.main == kNoTime ? std::max(stones, 1) : stones;
    return control.period_moves > 0 && moves == control.period_moves && left == control.period;
}

std::string time_settings(GtpCall& call) {
    const Seconds main = call.arguments.seconds();
    const Seconds period = call.arguments.seconds();
    const int stones = call.arguments.integer(0, kMostStones);
    const std::optional<TimeControl> control = standard_time_control(main, period, stones);
    call.session.set_time_control(control);
    call.state.may_have_second_a_move = !control && period == kSecondAMove.period;
    return {};
}

std::string time_left(GtpCall& call) {
    const Colour colour = call.colour();
    const Seconds left = read_time_left(call.arguments);
    const int stones = call.arguments.integer(0, kMostStones);
    const bool has_second_a_move = call.state.may_have_second_a_move && left == kSecondAMove.period;
    const Clock clock = call.session.clocks()[colour].value_or(
        Clock{has_second_a_move ? kSecondAMove : TimeControl{}});
    const Seconds rounding = is_whole_period(clock.control(), left, stones) ? kNoTime : kRounding;
    call.session.correct_clock(
        colour, with_reading(clock, std::max(left - rounding, kNoTime), stones), kResolution);
    return {};
}

std::string precise_time_settings(GtpCall& call) {
    const Seconds main = call.arguments.seconds();
    const Seconds increment = call.arguments.seconds();
    const Seconds move_time = call.arguments.seconds();
    call.session.set_time_control(time_control(main, increment, move_time));
    call.state.may_have_second_a_move = false;
    return {};
}

std::string precise_time_left(GtpCall& call) {
    const Colour colour = call.colour();
    const Clock clock = call.session.clocks()[colour].value_or(Clock{TimeControl{}});
    call.session.correct_clock(colour, with_reading(clock, read_time_left(call.arguments), 0));
    return {};
}

constexpr std::array kClockCommands{
    GtpCommand{"time_settings", 3, 3, time_settings},
    GtpCommand{"time_left", 3, 3, time_left},
    GtpCommand{"outflank-time_settings", 3, 3, precise_time_settings},
    GtpCommand{"outflank-time_left", 2, 2, precise_time_left},
};

}  // namespace

std::span<const GtpCommand> clock_commands() {
    return kClockCommands;
}

}  // namespace outflank::protocol::gtp
