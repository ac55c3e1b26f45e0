#include "tools/match/game_runner.hpp"

#include <fmt/core.h>

#include "base/host/suspension.hpp"
#include "base/text.hpp"

namespace outflank::match {
namespace {

constexpr std::array kBothColours{Colour::Black, Colour::White};

constexpr Seconds kLongestWaking{0.025};

Game with_passes_written(const Game& game) {
    Game written{game.start()};
    for (const Move move : game.moves()) written.play(written.position().side(), move);
    return written;
}

EngineFault overrun_of(const Clock& clock) {
    return {Fault::Time,
            fmt::format("overran the {:.3f} s that it had", clock.available().count())};
}

}  // namespace

GameRunner::GameRunner(const MatchSettings& settings, int number, std::stop_token stop)
    : settings_{settings},
      number_{number},
      stop_{std::move(stop)},
      players_(settings.entrants.size()) {}

GameRunner::~GameRunner() {
    for (const std::unique_ptr<Player>& running : players_) {
        if (running) running->quit();
    }
}

Player& GameRunner::player(int engine) {
    std::unique_ptr<Player>& running = players_[engine];
    if (!running) {
        running =
            Player::start(settings_.entrants[engine], settings_.rules, settings_.patience.start,
                          fmt::format("table {} engine {}", number_, engine + 1), stop_);
    }
    return *running;
}

PlayedGame GameRunner::play(const Fixture& fixture, const Game& opening) {
    constexpr int kMostReplaysAfterStalls = 3;
    for (int replays = 0, stalls = 0;; ++replays) {
        has_stalled_ = false;
        const system::SuspensionWatch watch;
        PlayedGame played = play_once(fixture, opening);
        played.replays = replays;
        if (!played.forfeit) return played;
        // Time that passed while we were suspended, or the machine stood still, is not the engine's
        // fault.
        const bool late =
            played.forfeit->fault == Fault::Time || played.forfeit->fault == Fault::Hang;
        if (!late) return played;
        if (!watch.was_suspended() && (!has_stalled_ || ++stalls > kMostReplaysAfterStalls))
            return played;
    }
}

PlayedGame GameRunner::play_once(const Fixture& fixture, const Game& opening) {
    PlayedGame played{.fixture = fixture, .game = with_passes_written(opening)};
    played.notes.resize(played.game.history().size());
    ByColour<std::optional<Clock>> clocks;
    for (const Colour colour : kBothColours) {
        const std::optional<TimeControl> control =
            settings_.entrants[fixture.engines[colour]].clock;
        played.clocks[colour] = control;
        if (control) clocks[colour].emplace(*control);
    }

    Colour acting = Colour::Black;
    try {
        for (const Colour colour : kBothColours) {
            acting = colour;
            player(fixture.engines[acting]).begin_game(played.game, settings_.patience.start);
        }
        while (!played.game.position().is_over()) {
            acting = played.game.position().side();
            play_move(played, player(fixture.engines[acting]), clocks[acting]);
        }
    } catch (const EngineFault& fault) {
        played.forfeit = {acting, fault.fault(), printable(fault.what())};
        if (fault.fault() != Fault::Resignation) players_[fixture.engines[acting]].reset();
    }
    return played;
}

void GameRunner::play_move(PlayedGame& played, Player& mover, std::optional<Clock>& clock) {
    const Colour side = played.game.position().side();
    if (played.game.position().must_pass()) {
        played.game.play(side, Move::pass());
        played.notes.emplace_back();
        return;
    }

    const Patience& patience = settings_.patience;
    const Seconds limit = clock ? clock->available() + patience.margin : patience.move;
    const Stopwatch waiting;
    // We wake at the limit whatever the engine does, so waking long after it is not its doing.
    const auto note_stall = [&] { has_stalled_ = waiting.elapsed() > limit + kLongestWaking; };
    const Choice choice = [&] {
        try {
            const Choice answer = mover.choose(played.game, clock, limit);
            note_stall();
            return answer;
        } catch (const EngineFault& fault) {
            note_stall();
            if (clock && fault.fault() == Fault::Hang) throw overrun_of(*clock);
            throw;
        }
    }();
    if (clock && choice.time > limit) throw overrun_of(*clock);
    if (clock) clock->spend(choice.time);

    try {
        played.game.play(side, choice.move);
    } catch (const IllegalMove& illegal) {
        throw EngineFault{Fault::IllegalMove,
                          fmt::format("played {}: {}", choice.move.name(), illegal.what())};
    }
    played.notes.push_back({choice.evaluation, choice.time});
}

}  // namespace outflank::match
