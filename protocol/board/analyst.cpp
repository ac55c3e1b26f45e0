#include "protocol/board/analyst.hpp"

#include <numeric>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "player/balanced_opening.hpp"
#include "player/puzzles.hpp"
#include "protocol/board/game_view.hpp"
#include "protocol/board/position_view.hpp"
#include "protocol/board/referee.hpp"
#include "protocol/board/review_view.hpp"

namespace outflank::board {
namespace {

constexpr double kSecondsInDay = 86'400;

/// The position to search, whose rules the session takes on.
Position enter_position(Session& session, const Call& call) {
    const Position position = position_in(call.request.at("position"));
    if (position.is_over()) throw Error{"the game is over"};
    session.start_game(Game{position});
    return position;
}

Random random_for(const Call& call) {
    return Random{call.request.at("seed").get<std::uint64_t>()};
}

Json analysis_view(const Result& result, const Position& position) {
    Json moves = Json::array();
    for (const Line& line : result.lines) moves.push_back(view_of(line));
    return {{"moves", std::move(moves)},
            {"depth", result.depth.count()},
            {"reaches_end", result.depth >= Depth{position.empties()}},
            {"confidence", level_of(result.confidence).percent},
            {"nodes", result.nodes},
            {"seconds", result.elapsed.count()}};
}

Json analyse(Session& session, const Call& call) {
    constexpr Seconds kBetweenTicks{0.4};
    Request request{.position = enter_position(session, call),
                    .move_count = call.integer("moves", 1, kAllMoves)};
    Seconds last_report{0};
    const auto report = [&](const Result& result) {
        last_report = result.elapsed;
        call.report(analysis_view(result, request.position));
    };
    const auto tick = [&](const Result& result) {
        if (result.elapsed - last_report >= kBetweenTicks) report(result);
    };
    // Only a search can prove a move, so without a limit the book is left out.
    if (call.request.at("seconds").is_null())
        return analysis_view(session.search(request, call.stop, {report, tick}), request.position);
    request.limits.move_time = Seconds{call.decimal("seconds", 0.01, kSecondsInDay)};
    return analysis_view(session.advise(request, call.stop, {report, tick}), request.position);
}

Json choose_move(Session& session, const Call& call) {
    const Position position = enter_position(session, call);
    const Effort effort{
        .level = Level{call.integer("level", kLowestLevel.count(), kHighestLevel.count())}};
    if (!call.request.at("seconds").is_null()) {
        const Clock clock{{.main = Seconds{call.decimal("seconds", 0, kSecondsInDay)},
                           .increment = Seconds{call.decimal("increment", 0, kSecondsInDay)}}};
        session.set_clocks({clock, clock});
    }
    return session.choose_move(position, effort, call.stop, {}).lines.front().move;
}

Json review_game(Session& session, const Call& call) {
    const auto review = session.review(record_in(call.request.at("game")), {}, call.stop, {},
                                       [&](const MoveReview& move) { call.report(view_of(move)); });
    return review ? view_of(*review) : Json();
}

Json random_opening(Session& session, const Call& call) {
    Random random = random_for(call);
    return view_of(formats::Record{
        .game = balanced_opening(session, rules_in(call.request), random, call.stop)});
}

Json puzzle_view(const Puzzle& puzzle) {
    return {{"position", view_of(puzzle.position)},
            {"move", puzzle.move},
            {"score", puzzle.score.count()}};
}

int puzzle_empties(const Call& call) {
    return call.integer("empties", kFewestPuzzleEmpties, kMostPuzzleEmpties);
}

Json played_puzzle(Session& session, const Call& call) {
    Random random = random_for(call);
    const std::optional<Puzzle> puzzle =
        self_play_puzzle(session, rules_in(call.request), puzzle_empties(call), random, call.stop);
    return puzzle ? puzzle_view(*puzzle) : Json();
}

Json attached_puzzle(Session& session, const Call& call) {
    const int empties = puzzle_empties(call);
    std::vector<Position> positions;
    read_attachment(call, [&](const formats::Record& record) {
        if (const auto position = formats::position_with_empties(record.game, empties))
            positions.push_back(*position);
        return true;
    });
    return puzzle_among(session, call, positions.size(),
                        [&](std::size_t index) { return Game{positions[index]}; });
}

}  // namespace

Json ask_analyst(Session& session, const Call& call) {
    const std::string operation = call.operation();
    if (operation == "analyse") return analyse(session, call);
    if (operation == "move") return choose_move(session, call);
    if (operation == "review") return review_game(session, call);
    if (operation == "opening") return random_opening(session, call);
    if (operation == "played_puzzle") return played_puzzle(session, call);
    if (operation == "attached_puzzle") return attached_puzzle(session, call);
    throw Error{excerpt(operation) + " is no request"};
}

Json puzzle_among(Session& session, const Call& call, std::size_t count,
                  const std::function<Game(std::size_t)>& game_at) {
    const int empties = puzzle_empties(call);
    const Rules rules = rules_in(call.request);
    const std::vector<std::string> seen = call.request.at("seen");
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t{0});
    random_for(call).shuffle(std::span{order});
    for (const std::size_t index : order) {
        if (call.stop.stop_requested()) return nullptr;
        const auto position = formats::position_with_empties(game_at(index), empties);
        if (!position || position->rules() != rules ||
            std::ranges::count(seen, position->cells()) > 0)
            continue;
        if (const auto puzzle = puzzle_at(session, *position, call.stop))
            return puzzle_view(*puzzle);
    }
    throw Error{fmt::format(
        "these games hold no new {} position with {} empty squares in which exactly one move wins",
        rule_set(rules).name, empties)};
}

}  // namespace outflank::board
