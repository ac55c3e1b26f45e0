#include "player/session.hpp"

#include <algorithm>
#include <tuple>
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

Limits playing_limits(const Effort& effort, const Position& position, std::optional<Clock> clock) {
    Limits limits = effort.limits_for(position, clock);
    // Depth 0 would name no move.
    if (limits.depth) limits.depth = std::max(*limits.depth, Depth{1});
    return or_default_move_time(limits);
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
    searcher_.prepare_for(new_rules);
    game_ = std::move(game);
    settings_.rules = new_rules;
    last_score_.reset();
    set_time_control(time_control_);
}

void Session::set_time_control(std::optional<TimeControl> control) {
    time_control_ = control;
    set_clocks(control ? Clocks{Clock{*control}, Clock{*control}} : Clocks{});
}

void Session::set_clocks(const Clocks& clocks) {
    clocks_ = clocks;
    expected_readings_ = {};
    prepare_if_timed();
}

void Session::correct_clock(Colour colour, const Clock& reading, Seconds resolution) {
    if (const auto expected = std::exchange(expected_readings_[colour], std::nullopt)) {
        searcher_.note_lag(*expected - reading.available() - resolution);
    }
    clocks_[colour] = reading;
}

void Session::prepare_for_clock(std::optional<Clock> clock) {
    searcher_.prepare_for_time({.move_time = settings_.effort.limits.move_time, .clock = clock});
    // The embedded book is checked when it is first opened.
    std::ignore = settings_.book.for_rules(rules());
}

void Session::prepare_if_timed() {
    for (const std::optional<Clock>& clock : {clocks_.black, clocks_.white}) {
        if (clock || settings_.effort.limits.move_time) prepare_for_clock(clock);
    }
}

void Session::configure(Settings settings) {
    const Rules new_rules = settings.rules.value_or(rules());
    settings.book.require_fit_for(new_rules);
    if (settings.searcher != searcher_.options())
        searcher_.reconfigure(settings.searcher, new_rules);
    searcher_.prepare_for(new_rules);
    if (const auto seed = std::exchange(settings.seed, std::nullopt)) random_ = Random{*seed};
    settings_ = std::move(settings);
    if (new_rules != rules()) new_game(new_rules);
    prepare_if_timed();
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
    return playing_limits(settings_.effort, position, clock);
}

Result Session::choose_move(const Position& position, const Effort& effort,
                            const std::stop_token& stop, const Observer& observer) {
    const Stopwatch stopwatch;
    std::optional<Clock> clock = clocks_[position.side()];
    const Request request{.position = position, .limits = playing_limits(effort, position, clock)};
    // A level that errs on purpose should not open like a master.
    const bool errs = effort.level && varies_play(*effort.level);
    std::optional<Result> result = errs ? std::nullopt : book_move(request);
    if (!result) result = searched_move(request, effort.level, stop, observer);
    awaiting_reply_ = position.after(result->lines.front().move);
    if (clock && !stop.stop_requested()) {
        clock->spend(stopwatch.elapsed());
        expected_readings_[position.side()] = clock->available();
    }
    return *std::move(result);
}

std::vector<Line> Session::book_lines(const Request& request) const {
    const Position& position = request.position;
    const auto book = settings_.book.for_rules(position.rules());
    if (!book || searcher_.expects_proof(request)) return {};
    std::vector<Line> lines = book::lines_of(*book, position);
    for (Line& line : lines) {
        if (line.score != Score{0}) continue;
        line.score = position.side() == Colour::Black ? book_draw_ : -book_draw_;
    }
    std::ranges::stable_sort(lines, std::greater{}, &Line::score);
    return lines;
}

std::optional<Result> Session::book_move(const Request& request) {
    const std::vector<Line> lines = book_lines(request);
    if (lines.empty()) return std::nullopt;
    const Position& position = request.position;
    const Score conceded =
        book::conceded_in(*settings_.book.for_rules(position.rules()), game_, position.side());
    return result_of_book({book::pick_within(lines, settings_.book.variety - conceded, random_)});
}

Result Session::searched_move(Request request, std::optional<Level> level,
                              const std::stop_token& stop, const Observer& observer) {
    // A forced move is worth no time, beyond the moment that gives it a rough score.
    if (request.position.legal_squares().count() < 2 && request.limits.move_time) {
        *request.limits.move_time /= 20;
    }
    if (level && varies_play(*level)) request.move_count = kAllMoves;

    Result result = search(request, stop, observer);
    if (level) result.lines = {pick_line(*level, result.lines, random_)};
    result.score = result.lines.front().score;
    return result;
}

/// The opponent's position is searched, which spends most on the likeliest replies. All that this
/// finds reaches the next search through the table, so no guess can be wrong.
void Session::ponder(const std::stop_token& stop) {
    if (!settings_.ponders || position() != awaiting_reply_ || position().is_over()) return;
    Limits limits = limits_for(position());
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
    return advise({.position = position, .limits = limits_for(position), .move_count = move_count},
                  stop, observer);
}

Result Session::advise(Request request, const std::stop_token& stop, const Observer& observer) {
    std::vector<Line> known = book_lines(request);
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

std::optional<GameReview> Session::review(formats::Record record, ReviewTerms terms,
                                          const std::stop_token& stop,
                                          const OnProgress& on_progress, const OnMove& on_move) {
    const Game& game = record.game;
    if (game.start().empties() == game.position().empties()) {
        throw Error{"a position has no moves to review"};
    }
    if (!terms.given_moves) terms.given_moves = given_moves_in(record);
    const auto book = settings_.book.for_rules(game.start().rules());
    auto moves = review_moves(game, searcher_, book.get(), terms, stop, on_progress, on_move);
    if (!moves) return std::nullopt;
    return GameReview{.record = std::move(record), .moves = *std::move(moves)};
}

BookLesson Session::lesson_for(std::filesystem::path book) const {
    const Depth depth = settings_.effort.midgame_depth.value_or(
        settings_.effort.limits.depth.value_or(book::kUsualDepth));
    return {std::move(book), game_, std::max(depth, Depth{1})};
}

bool Session::learn(const BookLesson& lesson, const std::stop_token& stop) {
    const auto search_each = [&](std::span<const Request> requests, const auto& receive) {
        for (std::size_t i = 0; i < requests.size() && !stop.stop_requested(); ++i) {
            receive(i, search(requests[i], stop));
        }
    };
    const bool is_complete = book::learn(lesson.book, lesson.game, lesson.depth, search_each);
    std::shared_ptr<const book::Book>& own = settings_.book.own;
    if (own && own->name() == lesson.book) own = book::Book::open(lesson.book);
    return is_complete;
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
