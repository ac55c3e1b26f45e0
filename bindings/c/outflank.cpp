#include "bindings/c/outflank.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <new>

#include "base/version.hpp"
#include "bindings/c/result_view.hpp"
#include "formats/reader.hpp"
#include "player/session.hpp"
#include "player/settings.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is C's
struct outflank_engine {
    outflank::Session session{{}};
    outflank::api::ResultView result;
    /// Of fixed size, so that reporting a failure cannot fail.
    std::array<char, 1024> error{};
    std::atomic<bool> is_busy{false};
    std::mutex stop_mutex;
    std::stop_source stop;

    void note_error(std::string_view message) {
        error[message.copy(error.data(), error.size() - 1)] = 0;
    }

    [[nodiscard]] std::stop_token fresh_token() {
        const std::lock_guard lock{stop_mutex};
        stop = {};
        return stop.get_token();
    }
};

namespace outflank::api {
namespace {

/// Turns every exception into a status.
template <typename Action>
outflank_status guarded(outflank_engine* engine, Action action) {
    if (engine == nullptr) return OUTFLANK_REFUSED;
    if (engine->is_busy.exchange(true)) return OUTFLANK_BUSY;
    outflank_status status = OUTFLANK_OK;
    const auto fail = [&](outflank_status kind, std::string_view message) {
        status = kind;
        engine->note_error(message);
    };
    try {
        action(engine->session);
        engine->note_error("");
    } catch (const IllegalMove& error) {
        fail(OUTFLANK_ILLEGAL_MOVE, error.what());
    } catch (const Error& error) {
        fail(OUTFLANK_REFUSED, error.what());
    } catch (const std::bad_alloc&) {
        fail(OUTFLANK_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        fail(OUTFLANK_FAILED, error.what());
    }
    engine->is_busy = false;
    return status;
}

template <typename T>
T* given(T* pointer) {
    if (pointer == nullptr) throw Error{"an argument is null"};
    return pointer;
}

/// `search` takes the session, a stop token and an observer.
template <typename Search>
outflank_status run_search(outflank_engine* engine, int move_count, outflank_progress progress,
                           void* user_data, const outflank_result** result, Search search) {
    return guarded(engine, [&](Session& session) {
        const outflank_result*& answer = *given(result);
        if (move_count < 1) throw Error{"the number of moves must be at least 1"};
        Observer observer;
        if (progress != nullptr) {
            observer.on_pass = observer.on_tick = [&](const Result& so_far) {
                if (progress(engine->result.show(so_far), user_data) != 0) outflank_stop(engine);
            };
        }
        answer = engine->result.show(search(session, engine->fresh_token(), observer));
    });
}

}  // namespace
}  // namespace outflank::api

using outflank::Error;
using outflank::Session;
using outflank::api::given;
using outflank::api::guarded;

const char* outflank_version() {
    return outflank::version().data();
}

outflank_status outflank_create(outflank_engine** engine) {
    if (engine == nullptr) return OUTFLANK_REFUSED;
    *engine = nullptr;
    try {
        *engine = new outflank_engine;
        return OUTFLANK_OK;
    } catch (const std::bad_alloc&) {
        return OUTFLANK_OUT_OF_MEMORY;
    } catch (const std::exception&) {
        return OUTFLANK_FAILED;
    }
}

void outflank_destroy(outflank_engine* engine) {
    delete engine;
}

const char* outflank_error(const outflank_engine* engine) {
    return engine == nullptr ? "the engine is null" : engine->error.data();
}

outflank_status outflank_set_option(outflank_engine* engine, const char* name, const char* value) {
    return guarded(engine, [&](Session& session) {
        if (std::string_view{given(name)} == "ponder") throw Error{"the library does not ponder"};
        session.set(name, given(value));
    });
}

outflank_status outflank_set_rules(outflank_engine* engine, const char* name) {
    return guarded(engine, [&](Session& session) {
        session.set("rules", given(name));
        session.new_game(session.rules());
    });
}

outflank_status outflank_set_position(outflank_engine* engine, const char* text) {
    return guarded(engine, [&](Session& session) {
        session.start_game(outflank::formats::parse_record(given(text), session.rules()).game);
    });
}

outflank_status outflank_get_position(outflank_engine* engine, char* text) {
    return guarded(engine, [&](Session& session) {
        const outflank::Position& position = session.position();
        const std::string line = position.cells() + ' ' + symbol_of(position.side());
        std::copy_n(line.c_str(), OUTFLANK_POSITION_SIZE, given(text));
    });
}

outflank_status outflank_legal_moves(outflank_engine* engine, int* moves, int* count) {
    return guarded(engine, [&](Session& session) {
        const std::vector<outflank::Move> legal = session.position().legal_moves();
        std::ranges::transform(legal, given(moves), outflank::api::code_of);
        *given(count) = static_cast<int>(legal.size());
    });
}

outflank_status outflank_play(outflank_engine* engine, int move) {
    return guarded(engine, [&](Session& session) {
        if (move < 0 || move > OUTFLANK_PASS)
            throw outflank::IllegalMove{"there is no such square"};
        session.game().play(move == OUTFLANK_PASS ? outflank::Move::pass()
                                                  : outflank::Square{move});
    });
}

outflank_status outflank_undo(outflank_engine* engine) {
    return guarded(engine, [](Session& session) {
        if (!session.game().undo()) throw Error{"there is no move to take back"};
    });
}

outflank_status outflank_search(outflank_engine* engine, int move_count, outflank_progress progress,
                                void* user_data, const outflank_result** result) {
    return outflank::api::run_search(
        engine, move_count, progress, user_data, result,
        [move_count](Session& session, const auto& stop, const auto& observer) {
            return session.evaluate(session.position(), move_count, stop, observer);
        });
}

outflank_status outflank_solve(outflank_engine* engine, int move_count, outflank_progress progress,
                               void* user_data, const outflank_result** result) {
    return outflank::api::run_search(
        engine, move_count, progress, user_data, result,
        [move_count](Session& session, const auto& stop, const auto& observer) {
            return session.search({.position = session.position(), .move_count = move_count}, stop,
                                  observer);
        });
}

outflank_status outflank_choose_move(outflank_engine* engine, int* move) {
    return guarded(engine, [&](Session& session) {
        int& chosen = *given(move);
        if (session.position().is_over()) throw Error{"the game is over"};
        chosen = outflank::api::code_of(
            session.choose_move(session.position(), engine->fresh_token()).lines.front().move);
    });
}

void outflank_stop(outflank_engine* engine) {
    if (engine == nullptr) return;
    const std::lock_guard lock{engine->stop_mutex};
    engine->stop.request_stop();
}
