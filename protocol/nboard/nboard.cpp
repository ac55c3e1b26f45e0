#include "protocol/nboard/nboard.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "formats/reader.hpp"
#include "player/settings.hpp"
#include "protocol/nboard/game_clocks.hpp"
#include "protocol/words.hpp"

namespace outflank::protocol::nboard {
namespace {

constexpr int kLargestNumber = std::numeric_limits<int>::max();
constexpr const char* kLostTrack = "the last game or move was refused";

struct NBoardCall {
    Session& session;
    NBoardState& state;
    Output& output;
    Words arguments;
    std::stop_token stop;

    /// A cancelled request says no more.
    void report(const std::string& lines) const {
        if (!stop.stop_requested()) output.send(lines);
    }
};

/// What a line does to the requests before it, as soon as it is read.
enum class Cancels : std::uint8_t { Nothing, Analyses, Everything };

/// What a line has to do with the position.
enum class Track : std::uint8_t { Ignores, Sets, Changes, Needs };

struct NBoardCommand {
    std::string_view name;
    void (*run)(NBoardCall&);
    Track track = Track::Ignores;
    Cancels cancels = Cancels::Nothing;
    Background::Kind kind = Background::Kind::Task;
};

std::string node_stats(const Result& result) {
    return fmt::format("nodestats {} {:.3f}\n", result.nodes, result.elapsed.count());
}

std::string depth_word(const Result& result, const Position& position) {
    if (result.depth < Depth{position.empties()}) return std::to_string(result.depth.count());
    return fmt::format("{}%", level_of(result.confidence).percent);
}

std::string hint_line(const Line& line, const std::string& depth) {
    const std::string value =
        fmt::format("{} {:.2f}", alternating_case(line.pv, true, ""), in_discs(line.score));
    if (!line.book) return fmt::format("search {} 0 {}\n", value, depth);
    return fmt::format("book {} {} {}\n", value, line.book->games, line.book->depth.count());
}

void set_game(NBoardCall& call) {
    const formats::Record record =
        formats::parse_record(call.arguments.rest(), call.session.rules());
    call.session.start_game(record.game);
    const Clocks clocks = clocks_after(record);
    if (clocks.black || clocks.white) call.session.set_clocks(clocks);
}

/// The GUI sends 100 or -100 to count a draw as a win. That is less than any real win, of 2 discs.
void set_contempt(NBoardCall& call) {
    const double discs = call.arguments.decimal(-kLargestNumber, kLargestNumber);
    call.session.value_book_draws(nearest_score(std::clamp(discs, -1.0, 1.0)));
}

void set_depth(NBoardCall& call) {
    Settings settings = call.session.settings();
    settings.effort.midgame_depth = Depth{call.arguments.integer(0, kLargestNumber)};
    call.session.configure(settings);
}

/// "F5", "F5/-1.50" or "F5/-1.50/2.0E-4"; the middle part may be empty.
void move(NBoardCall& call) {
    const std::string_view text = call.arguments.rest();
    call.session.game().play(Words{text.substr(0, text.find('/'))}.move());
    if (std::count(text.begin(), text.end(), '/') != 2) return;
    const std::optional<double> seconds = to_number(text.substr(text.rfind('/') + 1));
    const Colour mover = call.session.game().history().back().colour;
    std::optional<Clock> clock = call.session.clocks()[mover];
    if (!clock || !seconds) return;
    clock->spend(Seconds{std::max(*seconds, 0.0)});
    call.session.correct_clock(mover, *clock);
}

void ping(NBoardCall& call) {
    call.output.send(fmt::format("pong {}\n", printable(call.arguments.peek())));
}

void go(NBoardCall& call) {
    const Position& position = call.session.position();
    call.report("status Thinking\n");
    const Result result = position.is_over() ? call.session.evaluate(position, 1, call.stop)
                                             : call.session.choose_move(position, call.stop);
    const Move best = result.lines.empty() ? Move::pass() : result.lines.front().move;
    call.report(node_stats(result) + fmt::format("=== {}/{:.2f}/{:.3f}\n",
                                                 upper_case(two_letters(best)),
                                                 in_discs(result.score), result.elapsed.count()));
    if (call.stop.stop_requested()) call.output.send("status\n");
}

void hint(NBoardCall& call) {
    const Position& position = call.session.position();
    const auto on_pass = [&](const Result& result) {
        std::string lines;
        for (const Line& line : result.lines) {
            lines += hint_line(line, depth_word(result, position));
        }
        call.report(lines + node_stats(result));
    };
    const auto on_tick = [&](const Result& result) { call.report(node_stats(result)); };
    const int move_count = call.arguments.integer(1, kLargestNumber);
    call.report("status Analysing\n");
    call.session.evaluate(position, move_count, call.stop, {on_pass, on_tick});
    call.output.send("status\n");
}

/// Backwards, so that what is learnt about each position helps with the one before.
void analyze(NBoardCall& call) {
    std::vector<Position> positions{call.session.game().start()};
    for (const Move played : call.session.game().moves()) {
        positions.push_back(positions.back().after(played));
    }
    call.report("status Analysing the game\n");
    for (; !positions.empty() && !call.stop.stop_requested(); positions.pop_back()) {
        const Score score = call.session.evaluate(positions.back(), 1, call.stop).score;
        const Score for_black = positions.back().side() == Colour::Black ? score : -score;
        call.report(fmt::format("analysis {} {:.2f}\n", positions.size() - 1, in_discs(for_black)));
    }
    call.output.send("status\n");
}

/// The GUI waits for `learned` whatever happens, and clears the status line when it comes.
void refuse_lesson(Output& output, std::string_view reason) {
    output.send(fmt::format("learned\nstatus Not stored: {}\n", printable(reason)));
}

/// A lesson that is stopped stays first in line.
void study(Session& session, std::deque<BookLesson>& lessons, Output& output,
           const std::stop_token& stop) {
    for (; !lessons.empty() && !stop.stop_requested(); lessons.pop_front()) {
        try {
            if (!within_memory([&] { return session.learn(lessons.front(), stop); })) return;
            output.send("learned\n");
        } catch (const Error& error) {
            refuse_lesson(output, error.what());
        }
    }
}

void learn(NBoardCall& call) {
    const auto& book = call.session.settings().book.own;
    if (!book) return refuse_lesson(call.output, "start outflank with --book FILE to keep games");
    if (call.state.has_lost_track) return refuse_lesson(call.output, kLostTrack);
    call.state.lessons.push_back(call.session.lesson_for(book->name()));
    study(call.session, call.state.lessons, call.output, call.stop);
}

/// The echo tells a match runner that the line was understood.
void set_rules(NBoardCall& call) {
    call.session.set("rules", call.arguments.rest());
    call.session.new_game(call.session.rules());
    call.output.send(fmt::format("outflank-rules {}\n", rule_set(call.session.rules()).name));
}

constexpr std::array kCommands{
    NBoardCommand{"nboard", [](NBoardCall& call) { call.output.send("set myname outflank\n"); }},
    NBoardCommand{"set game", set_game, Track::Sets, Cancels::Analyses},
    NBoardCommand{"set depth", set_depth},
    NBoardCommand{"set contempt", set_contempt},
    NBoardCommand{"outflank-rules", set_rules, Track::Sets, Cancels::Analyses},
    NBoardCommand{"move", move, Track::Changes, Cancels::Analyses},
    NBoardCommand{"ping", ping, Track::Ignores, Cancels::Everything},
    NBoardCommand{"go", go, Track::Needs},
    NBoardCommand{"hint", hint, Track::Needs, Cancels::Nothing, Background::Kind::Analysis},
    NBoardCommand{"analyze", analyze, Track::Needs, Cancels::Nothing, Background::Kind::Analysis},
    NBoardCommand{"learn", learn},
};

void obey(const NBoardCommand& command, NBoardCall call, bool too_long) {
    const bool needs_position = command.track == Track::Changes || command.track == Track::Needs;
    const bool moves_position = command.track == Track::Changes || command.track == Track::Sets;
    try {
        if (needs_position && call.state.has_lost_track) throw Error{kLostTrack};
        if (moves_position) call.state.has_lost_track = true;
        if (too_long) throw Error{"the line is too long"};
        within_memory([&] { command.run(call); });
        if (moves_position) call.state.has_lost_track = false;
    } catch (const Error& error) {
        call.output.send(
            fmt::format("status Refused {}: {}\n", command.name, printable(error.what())));
    }
}

}  // namespace

Protocol::Next NBoard::receive(const InputLine& line) {
    Words words{line.text};
    std::string name = words.keyword();
    if (name == "quit") return Next::Quit;
    if (name == "set") name += ' ' + words.keyword();
    const NBoardCommand* const command = find_named(kCommands, name);
    if (command == nullptr) return Next::Continue;

    if (command->cancels == Cancels::Everything) background().interrupt();
    if (command->cancels == Cancels::Analyses) background().interrupt_analyses();
    background().post(
        [this, command, too_long = line.too_long,
         arguments = std::string{words.rest()}](const std::stop_token& stop) {
            obey(*command, {session(), state_, output(), Words{arguments}, stop}, too_long);
        },
        command->kind);
    return Next::Continue;
}

void NBoard::use_idle_time(const std::stop_token& stop) {
    study(session(), state_.lessons, output(), stop);
    if (!stop.stop_requested()) Protocol::use_idle_time(stop);
}

void NBoard::finish(Next last) {
    background().finish(patience_after(last));
    background().post(
        [this](const std::stop_token& stop) { study(session(), state_.lessons, output(), stop); });
    background().finish();
}

}  // namespace outflank::protocol::nboard
