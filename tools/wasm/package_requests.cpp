#include "tools/wasm/package_requests.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/values.hpp"
#include "formats/games/json.hpp"
#include "formats/reader.hpp"
#include "player/batch/solution_json.hpp"
#include "player/review/review_json.hpp"
#include "protocol/board/game_view.hpp"
#include "protocol/board/position_view.hpp"
#include "tools/workload.hpp"

namespace outflank::wasm {
namespace {

using board::Call;

formats::Record attached_record(const Call& call) {
    return formats::parse_record(call.attachment, board::rules_in(call.request));
}

Position enter_attached_game(Session& session, const Call& call) {
    session.start_game(attached_record(call).game);
    return session.position();
}

Effort effort_in(const Call& call) {
    Settings settings;
    read_settings(call, settings);
    return settings.effort;
}

Json position_after_moves(const Call& call) {
    Game game = attached_record(call).game;
    for (const Json& name : call.request.at("moves"))
        formats::play_recorded(game, name == "pass" ? Move::pass() : board::move_in(name));
    return board::view_of(game.position());
}

/// As the command line prints it, but for what places it in a batch.
Json on_its_own(Json result) {
    result.erase("index");
    result.erase("asked");
    return result;
}

Json search_position(Session& session, const Call& call, bool to_the_end) {
    const Question question{.effort = effort_in(call),
                            .all_moves = true,
                            .win_loss_draw = call.request.value("win_loss_draw", false)};
    Request request = question.about(enter_attached_game(session, call));
    request.move_count = call.integer("best", 1, kAllMoves);
    if (!to_the_end) request.limits = or_default_move_time(request.limits);
    const auto view = [&](const Result& result) {
        return on_its_own(json_of(question, {0, request.position, result}));
    };
    Observer observer;
    if (call.request.at("reports")) {
        observer.on_pass = [&](const Result& result) { call.report(view(result)); };
    }
    return view(session.search(request, call.stop, observer));
}

Json choose_move(Session& session, const Call& call) {
    const Position position = enter_attached_game(session, call);
    if (position.is_over()) throw Error{"the game is over"};
    if (call.request.contains("clock")) {
        const Clock clock{{.main = Seconds{call.decimal("clock", 0, kMostSeconds)}}};
        session.set_clocks({clock, clock});
    }
    return session.choose_move(position, effort_in(call), call.stop, {}).lines.front().move;
}

Json review_record(Session& session, const Call& call) {
    const auto review = session.review(attached_record(call), {.effort = effort_in(call)},
                                       call.stop, [&](double share) { call.report(share); });
    return review ? on_its_own(json_of(*review)) : Json();
}

/// The parts of `outflank bench` that have these rules.
Json bench(const Call& call) {
    Searcher searcher;
    Work work;
    for (const BenchPart& part : kBenchParts) {
        if (part.rules == board::rules_in(call.request)) work += part.run(searcher);
    }
    return {
        {"cpu", name_of(searcher.options().cpu)}, {"nodes", work.nodes}, {"seconds", work.seconds}};
}

}  // namespace

void read_settings(const Call& call, Settings& settings) {
    for (const auto& [name, value] : call.request.at("settings").items()) {
        try {
            setting_named(name).read(settings, value.get<std::string>());
        } catch (const Error& error) {
            throw Error{fmt::format("{}: {}", name, error.what())};
        }
    }
}

std::optional<Json> referee_text(const Call& call) {
    const std::string operation = call.operation();
    if (operation == "text_position") return position_after_moves(call);
    if (operation == "text_game") return board::view_of(attached_record(call));
    return std::nullopt;
}

std::optional<Json> search_text(Session& session, const Call& call) {
    const std::string operation = call.operation();
    if (operation == "text_solve") return search_position(session, call, true);
    if (operation == "text_search") return search_position(session, call, false);
    if (operation == "text_move") return choose_move(session, call);
    if (operation == "text_review") return review_record(session, call);
    if (operation == "bench") return bench(call);
    return std::nullopt;
}

}  // namespace outflank::wasm
