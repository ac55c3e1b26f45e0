#include "tools/match/runner.hpp"

#include <algorithm>
#include <thread>

#include <fmt/core.h>

#include "base/text.hpp"
#include "tools/match/game_runner.hpp"

namespace outflank::match {
namespace {

/// What engines call themselves is cut to this.
constexpr std::size_t kLongestName = 60;

std::vector<std::string> told_apart(const std::vector<std::string>& names) {
    std::vector<std::string> distinct = names;
    for (std::size_t engine = 0; engine < names.size(); ++engine) {
        if (std::count(names.begin(), names.end(), names[engine]) == 1) continue;
        distinct[engine] += fmt::format(" #{}", engine + 1);
    }
    return distinct;
}

}  // namespace

Runner::Runner(const MatchSettings& settings, OpeningSource& openings, Standings& standings)
    : settings_{settings}, openings_{openings}, standings_{standings} {}

std::int64_t Runner::games_left() const {
    std::int64_t left = 0;
    for (std::int64_t number = 1; number <= settings_.schedule.last_number(); ++number) {
        if (fixture_to_play(number)) ++left;
    }
    return left;
}

void Runner::run(const std::stop_token& stop, const OnGame& on_game) {
    if (is_settled()) return;
    const auto tables =
        static_cast<int>(std::min<std::int64_t>(settings_.concurrency, games_left()));
    if (tables == 0) return;
    const std::stop_callback pass_on{stop, [this] { stop_.request_stop(); }};

    GameRunner first{settings_, 1, stop_.get_token()};
    try {
        meet_engines(first);
    } catch (const Stopped&) {
        return;
    }
    {
        std::vector<std::jthread> others;
        for (int number = 2; number <= tables; ++number) {
            others.emplace_back([this, number, &on_game] {
                GameRunner table{settings_, number, stop_.get_token()};
                play_at(table, on_game);
            });
        }
        play_at(first, on_game);
    }
    if (failure_) std::rethrow_exception(failure_);
}

std::optional<Fixture> Runner::fixture_to_play(std::int64_t number) const {
    const std::optional<Fixture> fixture = settings_.schedule.fixture(number);
    if (!fixture || !settings_.shard.includes(fixture->pair)) return std::nullopt;
    const std::scoped_lock lock{standings_mutex_};
    return standings_.has(number) ? std::nullopt : fixture;
}

bool Runner::is_settled() const {
    return is_exhausted() ||
           (settings_.sprt &&
            settings_.sprt->verdict(standings_.tallies()[0].pairs) != Sprt::Verdict::Undecided);
}

bool Runner::is_exhausted() const {
    const std::optional<std::int64_t> openings = openings_.count();
    return openings && standings_.is_exhausted(2 * *openings * settings_.schedule.pairings());
}

void Runner::meet_engines(GameRunner& table) {
    std::vector<std::string> names;
    for (int engine = 0; engine < settings_.schedule.engines; ++engine) {
        const Entrant& entrant = settings_.entrants[engine];
        const Player& player = table.player(engine);
        if (openings_.has_positions() && !player.takes_positions()) {
            throw Error{printable(
                fmt::format("engine \"{}\" has no command to set up a position; give the openings "
                            "as moves from the start",
                            entrant.command))};
        }
        const std::string_view own_name = trimmed(player.name()).substr(0, kLongestName);
        names.push_back(printable(
            entrant.name.value_or(own_name.empty() ? entrant.command : std::string{own_name})));
    }
    names_ = told_apart(names);
}

void Runner::play_at(GameRunner& table, const OnGame& on_game) {
    try {
        while (const std::optional<Assignment> assignment = next_assignment()) {
            PlayedGame played = table.play(assignment->fixture, assignment->opening);
            played.names = {names_[played.fixture.engines.black],
                            names_[played.fixture.engines.white]};
            const std::scoped_lock lock{standings_mutex_};
            if (stop_.stop_requested()) return;
            standings_.add(played);
            on_game(played);
            if (is_settled()) stop_.request_stop();
        }
    } catch (const Stopped&) {
        return;
    } catch (...) {
        const std::scoped_lock lock{standings_mutex_};
        if (!failure_) failure_ = std::current_exception();
        stop_.request_stop();
    }
}

std::optional<Runner::Assignment> Runner::next_assignment() {
    const std::scoped_lock lock{schedule_mutex_};
    while (next_number_ <= settings_.schedule.last_number() && !stop_.stop_requested()) {
        const std::optional<Fixture> fixture = fixture_to_play(next_number_++);
        if (!fixture) continue;
        std::optional<Game> opening = openings_.at(fixture->opening, stop_.get_token());
        if (opening) return Assignment{*fixture, std::move(*opening)};
    }
    return std::nullopt;
}

}  // namespace outflank::match
