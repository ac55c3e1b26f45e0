#include "player/session.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text.hpp"
#include "player/book/leaf_search.hpp"
#include "player/book/prospects.hpp"

namespace outflank {
namespace {

/// An engine that has been forgotten should not keep a core busy for ever.
constexpr Seconds kLongestPonder{3600};

/// Unpacks the weights now, so that no move's time goes on it. Throws if they are for other rules.
void warm_up(Searcher& searcher, Rules rules) {
    searcher.search({.position = Position{rules}, .limits = {.depth = Depth{0}}});
}

Result result_of_book(std::vector<Line> lines) {
    const Line best = lines.front();
    return {.lines = std::move(lines),
            .score = best.score,
            .depth = best.book ? best.book->depth : Depth{0},
            .confidence = Confidence::P73};
}

Result joined(Result searched, std::span<const Line> known) {
    if (known.empty()) return searched;
    std::vector<Line>& lines = searched.lines;
    lines.insert(lines.begin(), known.begin(), known.end());
    std::ranges::stable_sort(lines, std::greater{}, &Line::score);
    searched.score = lines.front().score;
    // What was proved holds only for the moves that were searched.
    searched.bounds = {};
    searched.exact = false;
    return searched;
}

}  // namespace

Session::Session(const Settings& settings)
    : settings_{settings}, random_{settings.seed.value_or(0)}, searcher_{settings.searcher} {
    settings_.seed.reset();
    new_game(settings.rules_or_default());
}

void Session::start_game(Game game) {
    const Rules new_rules = game.position().rules();
    settings_.book.require_fit_for(new_rules);
    warm_up(searcher_, new_rules);
    game_ = std::move(game);
    settings_.rules = new_rules;
    last_score_.reset();
    set_time_control(time_control_);
}

void Session::set_time_control(std::optional<TimeControl> control) {
    time_control_ = control;
    clocks_ = control ? Clocks{Clock{*control}, Clock{*control}} : Clocks{};
}

void Session::configure(Settings settings) {
    const Rules new_rules = settings.rules.value_or(rules());
    settings.book.require_fit_for(new_rules);
    settings.searcher.require_fit_for(new_rules);
    if (settings.searcher != searcher_.options()) {
        Searcher searcher{settings.searcher};
        warm_up(searcher, new_rules);
        searcher_ = std::move(searcher);
    }
    if (const auto seed = std::exchange(settings.seed, std::nullopt)) random_ = Random{*seed};
    settings_ = std::move(settings);
    if (new_rules != rules()) new_game(new_rules);
}

void Session::set(std::string_view name, std::string_view value) {
    const Setting& setting = setting_named(name);
    try {
        Settings changed = settings_;
        setting.read(changed, trimmed(value));
        configure(std::move(changed));
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
}

Limits Session::limits_for(const Position& position, std::optional<Clock> clock) const {
    Limits limits = settings_.effort.limits_for(position, clock);
    // Depth 0 would name no move.
    if (limits.depth) limits.depth = std::max(*limits.depth, Depth{1});
    return or_default_move_time(limits);
}

Result Session::choose_move(const Position& position, const std::stop_token& stop) {
    std::optional<Result> result = book_move(position);
    if (!result) result = searched_move(position, stop);
    awaiting_reply_ = position.after(result->lines.front().move);
    return *std::move(result);
}

std::vector<Line> Session::book_lines(const Position& position) const {
    const auto book = settings_.book.for_rules(position.rules());
    return book ? book::lines_of(*book, position) : std::vector<Line>{};
}

std::optional<Result> Session::book_move(const Position& position) {
    // A level that errs on purpose should not open like a master.
    if (settings_.effort.level && varies_play(*settings_.effort.level)) return std::nullopt;
    const std::vector<Line> lines = book_lines(position);
    if (lines.empty()) return std::nullopt;
    const Score conceded =
        book::conceded_in(*settings_.book.for_rules(position.rules()), game_, position.side());
    return result_of_book({book::pick_within(lines, settings_.book.variety - conceded, random_)});
}

Result Session::searched_move(const Position& position, const std::stop_token& stop) {
    Request request{.position = position, .limits = limits_for(position, clocks_[position.side()])};
    // A forced move is worth no time, beyond the moment that gives it a rough score.
    if (position.legal_squares().count() < 2 && request.limits.move_time) {
        *request.limits.move_time /= 20;
    }
    const std::optional<Level> level = settings_.effort.level;
    if (level && varies_play(*level)) request.move_count = kAllMoves;

    Result result = search(request, stop);
    if (level) result.lines = {pick_line(*level, result.lines, random_)};
    result.score = result.lines.front().score;
    return result;
}

/// The opponent's position is searched, which spends most on the likeliest replies. All that this
/// finds reaches the next search through the table, so no guess can be wrong.
void Session::ponder(const std::stop_token& stop) {
    if (!settings_.ponders || position() != awaiting_reply_ || position().is_over()) return;
    Limits limits = limits_for(position(), {});
    limits.move_time = kLongestPonder;
    search({.position = position(), .limits = limits}, stop);
}

Result Session::play_move(Position turn, const std::stop_token& stop) {
    const Stopwatch stopwatch;
    Result result = choose_move(turn, stop);
    game_.play(turn.side(), result.lines.front().move);
    last_score_ = result.score;
    if (std::optional<Clock>& clock = clocks_[turn.side()]) clock->spend(stopwatch.elapsed());
    return result;
}

Result Session::evaluate(const Position& position, int move_count, const std::stop_token& stop,
                         const Observer& observer) {
    return advise(
        {.position = position, .limits = limits_for(position, {}), .move_count = move_count}, stop,
        observer);
}

Result Session::advise(Request request, const std::stop_token& stop, const Observer& observer) {
    std::vector<Line> known = book_lines(request.position);
    const int wanted = std::min(request.move_count, request.position.legal_squares().count());
    if (!known.empty() && std::ssize(known) >= wanted) {
        known.erase(known.begin() + wanted, known.end());
        Result result = result_of_book(std::move(known));
        if (observer.on_pass) observer.on_pass(result);
        return result;
    }
    for (const Line& line : known) request.excluded |= Bitboard::of(line.move.square());
    request.move_count -= static_cast<int>(known.size());
    Observer with_book = observer;
    for (auto* const listener : {&with_book.on_pass, &with_book.on_tick}) {
        if (!*listener) continue;
        *listener = [&known, tell = *listener](const Result& so_far) {
            tell(joined(so_far, known));
        };
    }
    return joined(search(request, stop, with_book), known);
}

void Session::learn(const std::stop_token& stop) {
    if (!settings_.book.own) throw Error{"start outflank with --book FILE to keep games"};
    const std::filesystem::path path = settings_.book.own->name();
    const auto search_each = [&](std::span<const Request> requests, const auto& receive) {
        for (std::size_t i = 0; i < requests.size() && !stop.stop_requested(); ++i) {
            receive(i, search(requests[i], stop));
        }
    };
    const Depth depth = settings_.effort.midgame_depth.value_or(
        settings_.effort.limits.depth.value_or(book::kUsualDepth));
    const bool is_complete = book::learn(path, game_, std::max(depth, Depth{1}), search_each);
    settings_.book.own = book::Book::open(path);
    if (!is_complete) throw Error{"learning was interrupted; learn the game again to finish it"};
}

Result Session::search(const Request& request, const std::stop_token& stop,
                       const Observer& observer) {
    Result result = searcher_.search(request, stop, observer);
    log_line(fmt::format("searched {} {}: score {:+.2f}, depth {} at {}%, {} nodes, {:.3f} s",
                         request.position.cells(), symbol_of(request.position.side()),
                         in_discs(result.score), result.depth.count(),
                         level_of(result.confidence).percent, result.nodes,
                         result.elapsed.count()));
    return result;
}

}  // namespace outflank
