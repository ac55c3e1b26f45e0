#include "tools/match/players/ugi_player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/ugi/notation.hpp"
#include "tools/match/fault.hpp"

namespace outflank::match {
namespace {

/// Rounded down, so that the engine never believes it has more than it has.
std::int64_t whole_milliseconds(Seconds time) {
    return std::max<std::int64_t>(static_cast<std::int64_t>(time.count() * 1000 + 1e-6), 0);
}

/// In discs, if the line is an `info` with a score.
std::optional<double> score_in(std::string_view line) {
    constexpr std::string_view kScore = " score cp ";
    const std::size_t at = line.find(kScore);
    if (!line.starts_with("info ") || at == kNowhere) return std::nullopt;
    const auto hundredths = to_number(protocol::Words{line.substr(at + kScore.size())}.peek());
    return hundredths ? std::optional{*hundredths / 100} : std::nullopt;
}

}  // namespace

void UgiPlayer::greet(Rules rules) {
    constexpr std::string_view kName = "id name ";
    link().send("ugi");
    bool knows_rules = false;
    for (std::string line; (line = receive()) != "ugiok";) {
        if (line.starts_with(kName)) set_name(line.substr(kName.size()));
        knows_rules = knows_rules || lower_case(line).starts_with("option name rules ");
    }
    if (knows_rules) {
        link().send(fmt::format("setoption name rules value {}", rule_set(rules).name));
    } else if (rules != Rules::Othello) {
        throw Error{"has no option \"rules\""};
    }
    await_readiness();
}

void UgiPlayer::set_up(const Game& opening) {
    game_ = opening;
    link().send("uginewgame");
    await_readiness();
}

void UgiPlayer::tell(const Game::Step& step, bool /*is_own*/) {
    game_.play(step.colour, step.move);
}

Choice UgiPlayer::ask(const Position& /*position*/, const std::optional<Clock>& clock) {
    link().send("position " + protocol::ugi::position_arguments(game_));
    link().send(go_line(clock));
    std::optional<double> evaluation;
    while (true) {
        const std::string line = receive();
        if (const std::optional<double> score = score_in(line)) evaluation = score;
        protocol::Words words{line};
        if (words.keyword() != "bestmove") continue;
        const bool passes = words.peek() == protocol::ugi::kPassToken;
        return {passes ? Move::pass() : move_named(words.peek()), evaluation, link().elapsed()};
    }
}

/// A player knows only its own clock, which therefore stands for both.
std::string UgiPlayer::go_line(const std::optional<Clock>& clock) {
    const std::optional<Depth> depth = entrant().nboard_depth;
    std::string go = depth ? fmt::format("go depth {}", depth->count()) : "go";
    if (!clock) return go;
    const std::int64_t left = whole_milliseconds(clock->remaining());
    if (clock->control().period_moves > 0) return fmt::format("{} movetime {}", go, left);
    return fmt::format("{0} p1time {1} p2time {1} p1inc {2} p2inc {2}", go, left,
                       whole_milliseconds(clock->control().increment));
}

std::string UgiPlayer::receive() {
    constexpr std::string_view kRemark = "info string ";
    std::string line = link().receive();
    if (!line.starts_with(fmt::format("{}refused ", kRemark))) return line;
    throw EngineFault{Fault::Refusal, printable(line.substr(kRemark.size()))};
}

void UgiPlayer::await_readiness() {
    link().send("isready");
    while (receive() != "readyok") {
    }
}

}  // namespace outflank::match
