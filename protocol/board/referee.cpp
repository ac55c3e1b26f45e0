#include "protocol/board/referee.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "protocol/board/game_view.hpp"
#include "protocol/board/position_view.hpp"

namespace outflank::board {
namespace {

Json new_game(const Call& call) {
    return view_of(formats::Record{.game = Game{Position{rules_in(call.request)}}});
}

Json play_line(const Call& call) {
    Position position = position_in(call.request.at("position"));
    Json steps = Json::array();
    for (const Json& name : call.request.at("moves")) {
        if (name == "pass") continue;
        steps.push_back(step_view(position, move_in(name)));
        position = after_any_pass(position.after(move_in(name)));
    }
    return steps;
}

/// The attachment begins with the files that lie beside it.
formats::Reader reader_of(const Call& call) {
    std::string_view rest = call.attachment;
    std::vector<std::pair<std::string, std::string>> beside;
    for (const Json& file : call.request.value("beside", Json::array())) {
        beside.emplace_back(file.at("name"), rest.substr(0, file.at("size")));
        rest.remove_prefix(beside.back().second.size());
    }
    auto reader = formats::Reader::of_text(std::string{rest}, rules_in(call.request),
                                           call.request.at("name"));
    for (auto& [name, bytes] : beside) reader.put_beside(std::move(name), std::move(bytes));
    return reader;
}

Json list_games(const Call& call) {
    Json games = Json::array();
    const RefusalList refusals = read_attachment(call, [&](const formats::Record& record) {
        games.push_back(summary_of(record, std::ssize(games) + 1));
        return true;
    });
    Json listing{{"games", std::move(games)}};
    refusals.add_to(listing);
    return listing;
}

Json read_game(const Call& call) {
    int left = call.integer("number", 1, INT32_MAX);
    Json game;
    const RefusalList refusals = read_attachment(call, [&](const formats::Record& record) {
        if (--left == 0) game = view_of(record);
        return left > 0;
    });
    if (!game.is_null()) return game;
    refusals.add_to(game);
    throw Error{game["refusals"].empty() ? "there is no such game" : game["refusals"][0]};
}

Json write_game(const Call& call) {
    const std::string name = call.request.at("format");
    const auto writer = formats::Writer::create(formats::text_format_named(name));
    std::string text = writer->add(record_in(call.request.at("game")));
    text += writer->finish();
    Json lost = Json::array();
    for (const auto& [part, records] : writer->losses()) lost.push_back(formats::name_of(part));
    return {{"text", text}, {"lost", lost}};
}

}  // namespace

std::optional<Json> ask_referee(const Call& call) {
    const std::string operation = call.operation();
    if (operation == "new") return new_game(call);
    if (operation == "play") return play_line(call);
    if (operation == "restore") return view_of(record_in(call.request.at("game")));
    if (operation == "list") return list_games(call);
    if (operation == "read") return read_game(call);
    if (operation == "write") return write_game(call);
    return std::nullopt;
}

void RefusalList::add(std::string message) {
    constexpr std::int64_t kShown = 20;
    if (count_++ < kShown) first_.push_back(std::move(message));
}

void RefusalList::add_to(Json& answer) const {
    answer["refused"] = count_;
    answer["refusals"] = first_;
}

RefusalList read_attachment(const Call& call,
                            const std::function<bool(const formats::Record&)>& receive) {
    formats::Reader reader = reader_of(call);
    RefusalList refusals;
    for (bool goes_on = true; goes_on && !call.stop.stop_requested();) {
        try {
            const std::optional<formats::Record> record = reader.next();
            goes_on = record && receive(*record);
        } catch (const formats::Refusal& refusal) {
            refusals.add(refusal.what());
        }
    }
    return refusals;
}

}  // namespace outflank::board
