#include <chrono>
#include <mutex>

#include <nanobind/stl/optional.h>
#include <nlohmann/json.hpp>

#include "bindings/python/native/interruptible.hpp"
#include "bindings/python/native/values.hpp"
#include "player/review/review_json.hpp"
#include "player/review/reviewer.hpp"
#include "player/session.hpp"

namespace outflank::python {
namespace {

using Keywords = nb::typed<nb::dict, nb::str, nb::any>;

nb::dict fields_of_score(Score score, Bounds bounds) {
    nb::dict fields;
    fields["score"] =
        bounds.is_exact() ? nb::cast(bounds.lower.count()) : nb::cast(in_discs(score));
    fields["exact"] = bounds.is_exact();
    fields["lower"] = bounds.lower.count();
    fields["upper"] = bounds.upper.count();
    return fields;
}

Keywords fields_of_result(const Result& result) {
    nb::list lines;
    for (const Line& line : result.lines) {
        const nb::dict fields = fields_of_score(line.score, line.bounds);
        fields["move"] = to_python(line.move);
        fields["pv"] = names_of(line.pv);
        lines.append(fields);
    }
    const nb::dict fields = fields_of_score(result.score, result.bounds);
    fields["moves"] = lines;
    fields["depth"] = result.depth.count();
    fields["confidence"] = level_of(result.confidence).percent;
    fields["nodes"] = result.nodes;
    fields["seconds"] = result.elapsed.count();
    return nb::borrow<Keywords>(fields);
}

/// A session that Python's threads take turns at. Games are copied before the GIL is released.
class SharedSession {
public:
    explicit SharedSession(const Options& options) : session_{settings_in(options)} {}

    Keywords solve(const Game& game, int move_count, bool win_loss_draw) {
        return answer({.position = game.position(),
                       .move_count = move_count,
                       .window = win_loss_draw ? kWinLossDraw : Bounds{}});
    }

    Keywords search(const Game& game, int move_count, const Options& limits) {
        const Position position = game.position();
        return answer(
            {.position = position,
             .limits = or_default_move_time(settings_in(limits).effort.limits_for(position)),
             .move_count = move_count});
    }

    nb::str choose_move(Game game, const Options& options) {
        if (game.position().is_over()) throw Error{"the game is over"};
        const Settings asked = settings_in(options);
        Move move = Move::pass();
        take_turn([&](const std::stop_token& stop) {
            if (asked.seed) session_.set("seed", std::to_string(*asked.seed));
            session_.start_game(std::move(game));
            move = session_.choose_move(session_.position(), asked.effort, stop, {})
                       .lines.front()
                       .move;
        });
        return to_python(move);
    }

    /// As `analyze --json` prints it.
    nb::str review(Game game, const Options& limits, std::optional<int> exact_empties,
                   int given_moves) {
        const ReviewTerms terms{settings_in(limits).effort, exact_empties, given_moves};
        GameReview review;
        take_turn([&](const std::stop_token& stop) {
            review = session_.review({.game = std::move(game)}, terms, stop).value_or(GameReview{});
        });
        return to_python(json_line(json_of(review)));
    }

private:
    Keywords answer(const Request& request) {
        if (request.move_count < 1) throw Error{"the number of moves must be at least 1"};
        Result result;
        take_turn([&](const std::stop_token& stop) { result = session_.search(request, stop); });
        return fields_of_result(result);
    }

    /// The table starts empty, or a low level would borrow the strength of the calls before it.
    void take_turn(const std::function<void(const std::stop_token&)>& work) {
        run_interruptibly([&](const std::stop_token& stop) {
            std::unique_lock lock{mutex_, std::defer_lock};
            while (!lock.try_lock_for(std::chrono::milliseconds{10})) {
                if (stop.stop_requested()) return;
            }
            session_.forget();
            work(stop);
        });
    }

    std::timed_mutex mutex_;
    Session session_;
};

}  // namespace

void bind_engine(nb::module_& module) {
    nb::class_<SharedSession>{module, "Session"}
        .def(nb::init<const Options&>())
        .def("solve", &SharedSession::solve)
        .def("search", &SharedSession::search)
        .def("choose_move", &SharedSession::choose_move)
        .def("review", &SharedSession::review, nb::arg("game"), nb::arg("limits"),
             nb::arg("exact").none(), nb::arg("skip"));
}

}  // namespace outflank::python
