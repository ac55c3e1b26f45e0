#include "protocol/ugi/ugi.hpp"

#include <array>
#include <cmath>
#include <condition_variable>

#include <fmt/core.h>

#include "base/version.hpp"
#include "protocol/ugi/go_terms.hpp"
#include "protocol/ugi/notation.hpp"

namespace outflank::protocol::ugi {
namespace {

/// UCI's name for switching the book on and off, which runners send to every engine.
constexpr std::string_view kOwnBook = "ownbook";
constexpr Seconds kMillisecond{0.001};

std::string_view truth(bool value) {
    return value ? "true" : "false";
}

std::string option_line(const Setting& setting, const Settings& settings) {
    const std::string value = setting.show != nullptr ? setting.show(settings) : "<empty>";
    if (!setting.value_name.empty()) {
        return fmt::format("option name {} type string default {}\n", setting.name, value);
    }
    return fmt::format("option name {} type check default {}\n", setting.name,
                       truth(parse_on_or_off(value)));
}

std::string_view result_of(const Game& game) {
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome) return "none";
    if (!outcome->winner()) return "draw";
    return outcome->winner() == Colour::Black ? "p1win" : "p2win";
}

void wait_for_stop(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait(lock, stop, [] { return false; });
}

}  // namespace

struct Ugi::Command {
    std::string_view name;
    void (Ugi::*run)(Call&);
    /// A client waits for this, even if the command is refused.
    std::string_view if_refused;
};

Ugi::Ugi(Connection connection) : Protocol{connection}, game_{Position{session().rules()}} {}

Protocol::Next Ugi::receive(const InputLine& line) {
    static constexpr std::array kCommands{
        Command{"ugi", &Ugi::identify},
        Command{"isready", &Ugi::get_ready, "readyok\n"},
        Command{"setoption", &Ugi::set_option},
        Command{"uginewgame", &Ugi::new_game},
        Command{"position", &Ugi::set_position},
        Command{"query", &Ugi::query, "response none\n"},
        Command{"go", &Ugi::go, "bestmove none\n"},
    };

    const std::string name = Words{line.text}.keyword();
    if (name == "quit") return Next::Quit;
    if (name == "stop") background().interrupt();
    const Command* const command = find_named(kCommands, name);
    if (command == nullptr) return Next::Continue;
    if (name == "isready" && is_answered_during_search()) return Next::Continue;

    const bool is_search = name == "go";
    if (is_search) {
        const std::lock_guard lock{mutex_};
        ++searches_due_;
    }
    const bool is_endless = is_search && lower_case(line.text).find(" infinite") != kNowhere;
    background().post(
        [this, command, line, is_search](const std::stop_token& stop) {
            if (is_search) note_search_begun();
            obey(*command, line, stop);
            if (is_search) note_search_ended();
        },
        is_endless ? Background::Kind::Analysis : Background::Kind::Task);
    return Next::Continue;
}

void Ugi::finish(Next last) {
    background().interrupt_analyses();
    background().finish(patience_after(last));
}

bool Ugi::is_answered_during_search() {
    const std::lock_guard lock{mutex_};
    if (is_searching_) {
        output().send("readyok\n");
    } else if (searches_due_ > 0) {
        ++readyoks_owed_;
    }
    return searches_due_ > 0;
}

void Ugi::note_search_begun() {
    const std::lock_guard lock{mutex_};
    is_searching_ = true;
    for (; readyoks_owed_ > 0; --readyoks_owed_) output().send("readyok\n");
}

void Ugi::note_search_ended() {
    const std::lock_guard lock{mutex_};
    is_searching_ = false;
    --searches_due_;
}

void Ugi::obey(const Command& command, const InputLine& line, const std::stop_token& stop) {
    try {
        Call call{Words{line.text}, stop};
        call.arguments.word();
        if (command.run == &Ugi::set_position) game_.reset();
        if (line.too_long) throw Error{"the line is too long"};
        within_memory([&] { (this->*command.run)(call); });
    } catch (const Error& error) {
        output().send(fmt::format("info string refused {}: {}\n{}", command.name,
                                  printable(error.what()), command.if_refused));
    }
}

void Ugi::identify(Call& /*call*/) {
    const Settings& settings = session().settings();
    std::string text =
        fmt::format("id name outflank {}\nid author the outflank authors\n", version());
    for (const Setting& setting : all_settings()) text += option_line(setting, settings);
    output().send(fmt::format("{}option name {} type check default {}\nugiok\n", text, kOwnBook,
                              truth(settings.book.is_on)));
}

void Ugi::get_ready(Call& /*call*/) {
    session().prepare_for_clock();
    output().send("readyok\n");
}

void Ugi::set_option(Call& call) {
    const bool is_named = call.arguments.keyword() == "name";
    const std::string name = call.arguments.keyword();
    if (!is_named || call.arguments.keyword() != "value") {
        throw Error{"it should read: setoption name NAME value VALUE"};
    }
    const Rules old_rules = session().rules();
    if (name == kOwnBook) {
        Settings settings = session().settings();
        settings.book.is_on = call.arguments.on_or_off();
        session().configure(settings);
    } else if (call.arguments.rest() != "<empty>") {
        session().set(name, call.arguments.rest());
    }
    if (session().rules() != old_rules) new_game(call);
}

void Ugi::new_game(Call& /*call*/) {
    session().new_game(session().rules());
    game_ = session().game();
}

void Ugi::set_position(Call& call) {
    game_ = read_position_arguments(call.arguments, session().rules());
}

void Ugi::query(Call& call) {
    const std::string question = call.arguments.keyword();
    std::string_view answer;
    if (question == "gameover") {
        // A runner knows no rules, and would go on for ever with a game that has gone wrong.
        answer = truth(!game_ || game_->position().is_over());
    } else if (question != "p1turn" && question != "result") {
        throw Error{excerpt(question) + " is not gameover, p1turn or result"};
    } else if (!game_) {
        throw Error{"the last position was refused"};
    } else {
        answer = question == "result" ? result_of(*game_)
                                      : truth(game_->position().side() == Colour::Black);
    }
    output().send(fmt::format("response {}\n", answer));
}

void Ugi::go(Call& call) {
    if (!game_) throw Error{"the last position was refused"};
    if (game_->position().is_over()) throw Error{"the game is over"};
    const GoTerms terms = GoTerms::read(call.arguments, game_->position().side());
    session().game() = *game_;
    const Move move = terms.is_infinite ? analyse_until(call.stop) : play(terms, call.stop);
    output().send(fmt::format("bestmove {}\n", token_of(move)));
}

Move Ugi::play(const GoTerms& terms, const std::stop_token& stop) {
    const Position turn = session().position();
    if (terms.clock) {
        session().correct_clock(turn.side(), *terms.clock, kMillisecond);
    } else {
        session().set_clocks({});
    }
    Effort effort = session().settings().effort;
    effort.limits = terms.tighten(effort.limits);
    const Result result = session().choose_move(
        turn, effort, stop, {.on_pass = [this](const Result& so_far) { report(so_far); }});
    report(result);
    // The session ponders on the position that its move leads to.
    session().game().play(turn.side(), result.lines.front().move);
    return result.lines.front().move;
}

Move Ugi::analyse_until(const std::stop_token& stop) {
    const Result result =
        session().search({.position = session().position()}, stop,
                         {.on_pass = [this](const Result& so_far) { report(so_far); }});
    wait_for_stop(stop);
    return result.lines.front().move;
}

void Ugi::report(const Result& result) {
    const Line& best = result.lines.front();
    const double seconds = std::max(result.elapsed, kMillisecond).count();
    output().send(fmt::format("info depth {} score cp {} time {} nodes {} nps {:.0f} pv {}\n",
                              result.depth.count(), std::lround(in_discs(best.score) * 100),
                              std::lround(result.elapsed / kMillisecond), result.nodes,
                              static_cast<double>(result.nodes) / seconds, tokens_of(best.pv)));
}

}  // namespace outflank::protocol::ugi
