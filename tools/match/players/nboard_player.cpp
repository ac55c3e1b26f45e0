#include "tools/match/players/nboard_player.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "tools/match/ggf_clocks.hpp"

namespace outflank::match {
namespace {

std::string nboard_name_of(Move move) {
    return move.is_pass() ? "PA" : upper_case(move.name());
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
    if (rules != Rules::Othello) link().send(rules_line);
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
/// is not shown the opening's moves, and a pass is said to use its increment up.
void NBoardPlayer::tell(const Game::Step& step, bool is_own) {
    Seconds time{0};
    if (is_own) {
        time = step.move.is_pass() ? entrant().clock.value_or(TimeControl{}).increment
                                   : last_move_time_;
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
    set_ggf_clocks(record, {entrant().clock, entrant().clock});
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
