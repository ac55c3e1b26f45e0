#include "tools/board/base_requests.hpp"

#include <deque>

#include <nlohmann/json.hpp>

#include "player/games/explore.hpp"
#include "player/games/filter.hpp"
#include "player/games/game_adder.hpp"
#include "protocol/board/analyst.hpp"
#include "protocol/board/game_view.hpp"
#include "protocol/board/position_view.hpp"
#include "protocol/board/referee.hpp"

namespace outflank::board {
namespace {

namespace fs = std::filesystem;
using games::GameBase;
using games::Transaction;

games::PartiesFilter filter_in(const Call& call, const GameBase& base) {
    const std::string player = call.request.at("player");
    const std::string side = call.request.value("as", "");
    games::GameFilter filter;
    if (player.empty()) return {};
    if (side.empty()) filter.player = player;
    if (!side.empty()) filter.by_colour[side == "X" ? Colour::Black : Colour::White] = player;
    return filter.resolved_in(base);
}

/// Those that were added last come first.
Json latest_games(GameBase& base, const Position& position, const games::PartiesFilter& filter) {
    constexpr std::size_t kListed = 30;
    std::deque<games::GameNumber> numbers;
    games::for_each_visit(base, position, filter, [&](const games::Visit& visit) {
        numbers.push_front(visit.game);
        if (numbers.size() > kListed) numbers.pop_back();
    });
    Json list = Json::array();
    for (const games::GameNumber number : numbers)
        list.push_back(summary_of(base.record(number), number));
    return list;
}

Json explore_base(const fs::path& path, const Call& call) {
    if (!fs::exists(path)) return nullptr;
    GameBase base{path, GameBase::Access::Existing};
    const Transaction reading{base.database(), Transaction::Purpose::Reading};
    const Position position = position_in(call.request.at("position"));
    const games::PartiesFilter filter = filter_in(call, base);
    const games::Exploration found = games::explore(base, position, filter, nullptr);
    Json moves = Json::array();
    for (const games::PlayedMove& move : found.moves) {
        moves.push_back(move.results);
        moves.back()["move"] = move.square.name();
    }
    return {{"size", base.last_number()},
            {"games", found.games},
            {"moves", std::move(moves)},
            {"latest", latest_games(base, position, filter)}};
}

Json add_attached_games(const fs::path& path, const Call& call) {
    if (path.has_parent_path()) fs::create_directories(path.parent_path());
    const GameBase base{path, GameBase::Access::Create,
                        [&](Seconds) { return !call.stop.stop_requested(); }};
    games::GameAdder adder{base};
    std::int64_t added = 0;
    std::int64_t known = 0;
    const RefusalList refusals = read_attachment(call, [&](const formats::Record& record) {
        if (record.game.start().empties() == record.game.position().empties())
            throw formats::Refusal{record.place, "a position with no moves is no game"};
        ++(adder.add(record) ? added : known);
        return true;
    });
    if (!call.stop.stop_requested()) adder.commit();
    Json counts{{"added", added}, {"known", known}};
    refusals.add_to(counts);
    return counts;
}

}  // namespace

std::optional<Json> ask_base(const fs::path& path, const Call& call) {
    const std::string operation = call.operation();
    if (operation == "explore") return explore_base(path, call);
    if (operation == "add_games") return add_attached_games(path, call);
    if (operation != "base_game") return std::nullopt;
    GameBase base{path, GameBase::Access::Existing};
    return view_of(base.record(call.integer("number", 1, INT32_MAX)));
}

Json base_puzzle(const fs::path& path, Session& session, const Call& call) {
    if (!fs::exists(path)) throw Error{"the game base is empty: add games under Explore"};
    GameBase base{path, GameBase::Access::Existing};
    std::vector<games::GameNumber> numbers;
    games::for_each_game(base, filter_in(call, base),
                         [&](games::GameNumber number) { numbers.push_back(number); });
    return puzzle_among(session, call, numbers.size(),
                        [&](std::size_t index) { return base.record(numbers[index]).game; });
}

}  // namespace outflank::board
