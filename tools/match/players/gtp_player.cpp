#include "tools/match/players/gtp_player.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "tools/match/fault.hpp"

namespace outflank::match {
namespace {

/// Off the clock, since the move has been made.
constexpr Seconds kTimeToEvaluate{10};

std::string_view gtp_name_of(Colour colour) {
    return colour == Colour::Black ? "black" : "white";
}

/// Rounded down, so that the engine never believes it has more than it has.
std::int64_t whole_seconds(Seconds time) {
    return static_cast<std::int64_t>(time.count());
}

}  // namespace

bool GtpPlayer::takes_positions() const {
    return lists("outflank-position") || lists("grhino-setup_board");
}

void GtpPlayer::greet(Rules rules) {
    const auto answer_to = [this](const std::string& command) {
        const Reply reply = request(command);
        return reply.accepted ? reply.text : "";
    };
    const std::string name = answer_to("name");
    set_name(fmt::format("{} {}", name, name.empty() ? "" : answer_to("version")));
    std::istringstream commands{answer_to("list_commands")};
    for (std::string command; commands >> command;) listed_.insert(command);

    if (lists("set_game")) demand("set_game Othello");
    if (lists("boardsize")) demand("boardsize 8");
    if (rules != Rules::Othello || lists("outflank-rules")) {
        demand(fmt::format("outflank-rules {}", rule_set(rules).name));
    }
}

void GtpPlayer::set_up(const Game& opening) {
    demand("clear_board");
    const Position& start = opening.start();
    if (start != Position{start.rules()}) {
        demand(fmt::format("{} {} {}",
                           lists("outflank-position") ? "outflank-position" : "grhino-setup_board",
                           start.cells(), symbol_of(start.side())));
    }
    for (const Game::Step& step : opening.history()) tell(step, false);
    if (entrant().clock) tell_time_control(*entrant().clock);
}

void GtpPlayer::tell(const Game::Step& step, bool is_own) {
    if (is_own || step.move.is_pass()) return;
    demand(fmt::format("play {} {}", gtp_name_of(step.colour), step.move.name()));
}

Choice GtpPlayer::ask(const Position& position, const std::optional<Clock>& clock) {
    if (clock) tell_time_left(position.side(), *clock);
    const std::string answer = demand(fmt::format("genmove {}", gtp_name_of(position.side())));
    Choice choice{.move = move_named(answer), .time = link().elapsed()};
    if (lists("outflank-evaluation")) {
        link().allow(kTimeToEvaluate);
        choice.evaluation = to_number(request("outflank-evaluation").text);
    }
    return choice;
}

void GtpPlayer::tell_time_control(const TimeControl& control) {
    if (lists("outflank-time_settings")) {
        demand(fmt::format("outflank-time_settings {:.6f} {:.6f} {:.6f}", control.main.count(),
                           control.increment.count(), control.period.count()));
    } else if (lists("time_settings")) {
        // The standard has no increment, which therefore shows only in `time_left`. Zero would
        // mean no limit.
        const auto seconds =
            std::max<std::int64_t>(whole_seconds(control.main + control.period), 1);
        request(control.period_moves > 0 ? fmt::format("time_settings 0 {} 1", seconds)
                                         : fmt::format("time_settings {} 0 0", seconds));
    }
}

void GtpPlayer::tell_time_left(Colour colour, const Clock& clock) {
    if (lists("outflank-time_left")) {
        const Seconds left = std::max(clock.remaining() - link().elapsed(), Seconds{0});
        demand(fmt::format("outflank-time_left {} {:.6f}", gtp_name_of(colour), left.count()));
    } else if (lists("time_left")) {
        request(fmt::format("time_left {} {} {}", gtp_name_of(colour),
                            whole_seconds(clock.remaining()), clock.period_moves_left()));
    }
}

GtpPlayer::Reply GtpPlayer::request(const std::string& command) {
    link().send(command);
    std::string line = link().receive();
    while (!line.starts_with('=') && !line.starts_with('?')) line = link().receive();
    const bool accepted = line.starts_with('=');
    std::string text = line.substr(1);
    while (!(line = link().receive()).empty()) text += '\n' + line;
    return {accepted, std::string{trimmed(text)}};
}

std::string GtpPlayer::demand(const std::string& command) {
    Reply reply = request(command);
    if (reply.accepted) return std::move(reply.text);
    throw EngineFault{Fault::Refusal,
                      fmt::format("refused {} with {}", excerpt(command), excerpt(reply.text))};
}

}  // namespace outflank::match
