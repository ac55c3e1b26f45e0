#include "protocol/cassio/cassio.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/version.hpp"
#include "formats/lines/board_line.hpp"

namespace outflank::protocol::cassio {
namespace {

constexpr std::string_view kReady = "ready.\n";
/// A window's ends may lie beyond any score.
constexpr double kWidestWindow = 1e9;

/// The side to move is attached as a 65th character, or follows as a word.
Position read_position(Words& arguments, Rules rules) {
    std::string text{arguments.word()};
    if (text.size() == kSquareCount) text += arguments.word();
    if (text.size() > kSquareCount) text.insert(text.size() - 1, " ");
    return formats::parse_board_field(text, rules);
}

/// Widened to whole discs.
Bounds read_window(Words& arguments) {
    const double alpha = arguments.decimal(-kWidestWindow, kWidestWindow);
    const double beta = arguments.decimal(-kWidestWindow, kWidestWindow);
    if (alpha >= beta) throw Error{"alpha must be below beta"};
    return {std::clamp(Discs{static_cast<int>(std::floor(alpha))}, -kWipeOut, kWipeOut - Discs{1}),
            std::clamp(Discs{static_cast<int>(std::ceil(beta))}, Discs{1} - kWipeOut, kWipeOut)};
}

Confidence read_precision(Words& arguments) {
    return confidence_of_at_least(arguments.decimal(0, 100));
}

/// A search to the end stops at the window, and beyond it has found only a bound.
std::pair<Score, Score> range_of(const Request& request, const Result& result) {
    if (result.exact) return {to_score(result.bounds.lower), to_score(result.bounds.upper)};
    const bool to_end = result.depth >= Depth{request.position.empties()};
    const bool at_most = to_end && result.score <= to_score(request.window.lower);
    const bool at_least = to_end && result.score >= to_score(request.window.upper);
    return {at_most ? to_score(-kWipeOut) : result.score,
            at_least ? to_score(kWipeOut) : result.score};
}

std::string result_line(const Request& request, const Result& result) {
    const Position& position = request.position;
    const bool black_moves = position.side() == Colour::Black;
    const std::string pv =
        result.lines.empty() ? "--" : alternating_case(result.lines.front().pv, black_moves, "");
    const char side = black_moves ? 'B' : 'W';
    const auto [lower, upper] = range_of(request, result);
    return fmt::format(
        "{}{}, move {}, depth {}, @{}%, {}{:+.2f} <= v <= {}{:+.2f}, {}, node {}, time {:.3f}\n",
        position.cells(), symbol_of(position.side()), pv.substr(0, 2), result.depth.count(),
        level_of(result.confidence).percent, side, in_discs(lower), side, in_discs(upper), pv,
        result.nodes, result.elapsed.count());
}

}  // namespace

Cassio::Cassio(Connection connection) : Protocol{connection}, rules_{session().rules()} {}

Protocol::Next Cassio::receive(const InputLine& line) {
    struct Command {
        std::string_view name;
        void (Cassio::*run)(Words&);
    };
    static constexpr std::array kCommands{
        Command{"init", &Cassio::acknowledge},
        Command{"new-position", &Cassio::acknowledge},
        Command{"get-version", &Cassio::get_version},
        Command{"empty-hash", &Cassio::empty_hash},
        Command{"feed-hash", &Cassio::feed_hash},
        Command{"midgame-search", &Cassio::midgame_search},
        Command{"endgame-search", &Cassio::endgame_search},
        Command{"stop", &Cassio::stop},
        Command{"get-search-infos", &Cassio::get_search_infos},
    };

    Words words{line.text};
    if (words.empty()) {
        answer_if_searching([](const Progress&) { return std::string{"ok.\n"}; });
        return Next::Continue;
    }
    if (words.word() != kPrefix) {
        post_answer(fmt::format("ERROR: {} does not start with {}\n", excerpt(line.text), kPrefix));
        return Next::Continue;
    }
    const std::string name = words.keyword();
    if (name == "quit") return Next::Quit;
    try {
        const Command* const command = find_named(kCommands, name);
        if (command == nullptr) throw Error{"unknown command"};
        if (line.too_long) throw Error{"the line is too long"};
        (this->*command->run)(words);
    } catch (const Error& error) {
        post_answer(fmt::format("ERROR: {}: {}\n{}", excerpt(name), error.what(), kReady));
    }
    return Next::Continue;
}

void Cassio::finish(Next last) {
    background().finish(patience_after(last));
    output().send("bye bye.\n");
}

void Cassio::acknowledge(Words& /*arguments*/) {
    post_answer(std::string{kReady});
}

void Cassio::get_version(Words& /*arguments*/) {
    post_answer(fmt::format("version: outflank {}\n{}", version(), kReady));
}

void Cassio::empty_hash(Words& /*arguments*/) {
    background().post([this](const std::stop_token&) { session().forget(); });
}

/// The offer is declined: a proof must not rest on a result that was not found here.
void Cassio::feed_hash(Words& /*arguments*/) {}

void Cassio::midgame_search(Words& arguments) {
    Request request{.position = read_position(arguments, rules_), .window = read_window(arguments)};
    request.limits.depth = Depth{std::max(arguments.integer(0, kSquareCount), 1)};
    request.limits.confidence = read_precision(arguments);
    post_search(request);
}

void Cassio::endgame_search(Words& arguments) {
    Request request{.position = read_position(arguments, rules_), .window = read_window(arguments)};
    request.limits.confidence = read_precision(arguments);
    post_search(request);
}

void Cassio::stop(Words& /*arguments*/) {
    {
        const std::lock_guard lock{mutex_};
        // With no search to wait for, what is queued is as good as done, and is not dropped.
        if (searches_due_ > 0) background().interrupt();
    }
    background().post([this](const std::stop_token&) { output().send(kReady); });
}

void Cassio::get_search_infos(Words& /*arguments*/) {
    answer_if_searching([](const Progress& progress) {
        return fmt::format("node {}, time {:.3f}\n", progress.nodes, progress.elapsed.count());
    });
}

void Cassio::post_search(const Request& request) {
    {
        const std::lock_guard lock{mutex_};
        ++searches_due_;
    }
    background().post([this, request](const std::stop_token& stop) { search(request, stop); });
}

void Cassio::post_answer(std::string text) {
    background().post([this, text = std::move(text)](const std::stop_token& stop) {
        if (!stop.stop_requested()) output().send(text);
    });
}

void Cassio::answer_if_searching(std::string (*describe)(const Progress&)) {
    std::unique_lock lock{mutex_};
    if (searches_due_ > 0) {
        output().send(describe(progress_));
    } else {
        lock.unlock();
        post_answer(std::string{kReady});
    }
}

void Cassio::search(const Request& request, const std::stop_token& stop) {
    const auto note_progress = [this](const Result& result) {
        const std::lock_guard lock{mutex_};
        progress_ = {result.nodes, result.elapsed};
    };
    const Result result =
        session().search(request, stop, {.on_pass = note_progress, .on_tick = note_progress});

    const std::lock_guard lock{mutex_};
    --searches_due_;
    progress_ = {};
    if (!stop.stop_requested()) output().send(result_line(request, result).append(kReady));
}

}  // namespace outflank::protocol::cassio
