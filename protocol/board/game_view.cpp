#include "protocol/board/game_view.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/annotation.hpp"
#include "formats/games/json.hpp"
#include "protocol/board/position_view.hpp"

namespace outflank::board {
namespace {

using formats::MoveNote;
using formats::Ply;

constexpr int kStart = -1;
constexpr int kMostNodes = 50'000;

Json result_view(const std::optional<formats::GameResult>& result) {
    if (!result) return nullptr;
    return {{"winner", result->winner ? Json(*result->winner) : Json()},
            {"margin", result->black_margin ? Json(result->black_margin->count()) : Json()}};
}

std::optional<formats::GameResult> result_in(const Json& view) {
    if (view.is_null()) return std::nullopt;
    formats::GameResult result;
    if (const Json& winner = view.at("winner"); !winner.is_null())
        result.winner = winner == "X" ? Colour::Black : Colour::White;
    if (const Json& margin = view.at("margin"); !margin.is_null())
        result.black_margin = std::clamp(Discs{margin.get<int>()}, -kWipeOut, kWipeOut);
    return result;
}

Json note_view(const MoveNote& note) {
    Json view = Json::object();
    if (!note.comment.empty()) view["comment"] = note.comment;
    for (const formats::Mark mark : note.marks) view["marks"].push_back(formats::text_of(mark));
    if (note.evaluation) view["evaluation"] = *note.evaluation;
    if (note.time) view["seconds"] = note.time->count();
    return view;
}

MoveNote note_in(const Json& view) {
    MoveNote note{.comment = view.value("comment", "")};
    for (const Json& text : view.value("marks", Json::array())) {
        if (const auto mark = formats::mark_named(text.get<std::string>()))
            note.marks.push_back(*mark);
    }
    if (view.contains("evaluation")) note.evaluation = view["evaluation"].get<double>();
    if (view.contains("seconds")) note.time = Seconds{view["seconds"].get<double>()};
    return note;
}

void add_nodes(Json& game, std::span<const Ply> line, int parent, Position position) {
    Json& nodes = game["nodes"];
    for (const Ply& ply : line) {
        const int fork = parent;
        const Position before = position;
        if (std::ssize(nodes) == kMostNodes)
            throw Error{fmt::format("the game has more than {} moves in all", kMostNodes)};
        if (!ply.move.is_pass()) {
            nodes.push_back({{"parent", std::exchange(parent, static_cast<int>(nodes.size()))},
                             {"move", ply.move},
                             {"note", note_view(ply.note)},
                             {"step", step_view(position, ply.move)}});
            position = after_any_pass(position.after(ply.move));
        } else if (!ply.note.comment.empty()) {
            Json& note = (parent == kStart ? game : nodes[parent])["note"];
            note["comment"] = trimmed(note.value("comment", "") + ' ' + ply.note.comment);
        }
        for (const formats::Variation& other : ply.note.variations)
            add_nodes(game, other, fork, before);
    }
}

class NodeList {
public:
    explicit NodeList(const Json& nodes) : nodes_{nodes}, children_(nodes.size() + 1) {
        for (int index = 0; index < std::ssize(nodes); ++index) {
            const int parent = nodes.at(index).at("parent");
            if (parent < kStart || parent >= index) throw Error{"a move precedes its parent"};
            children_[parent - kStart].push_back(index);
        }
    }

    /// The game from the position after `parent`, by its child of this rank.
    [[nodiscard]] formats::Record line(int parent, std::size_t rank, Position position) const {
        formats::Record record{.game = Game{position}};
        for (; rank < children_[parent - kStart].size(); rank = 0) {
            const std::vector<int>& choices = children_[parent - kStart];
            const Json& node = nodes_[choices[rank]];
            const Position fork = after_any_pass(record.game.position());
            formats::play_recorded(record.game, move_in(node.at("move")));
            MoveNote note = note_in(node.at("note"));
            for (std::size_t other = 1; rank == 0 && other < choices.size(); ++other)
                note.variations.push_back(formats::plies_of(line(parent, other, fork)));
            record.annotate(std::move(note));
            parent = choices[rank];
        }
        return record;
    }

private:
    const Json& nodes_;
    /// The start's come first.
    std::vector<std::vector<int>> children_;
};

}  // namespace

Json view_of(const formats::Record& record) {
    const Position start = after_any_pass(record.game.start());
    Json game = summary_of(record, 0);
    game.erase("number");
    game.erase("moves");
    game["site"] = record.site;
    game["result"] = result_view(record.result);
    game["tags"] = Json::array();
    for (const auto& [name, value] : record.tags)
        game["tags"].push_back(Json::array({name, value}));
    game["start"] = view_of(start);
    game["note"] = note_view({.comment = record.comment});
    game["nodes"] = Json::array();
    add_nodes(game, formats::plies_of(record), kStart, start);
    return game;
}

formats::Record record_in(const Json& game) {
    formats::Record record =
        NodeList{game.at("nodes")}.line(kStart, 0, position_in(game.at("start")));
    record.players = {game.at("players").at("X"), game.at("players").at("O")};
    record.event = game.at("event");
    record.site = game.at("site");
    record.date = game.at("date");
    record.result = result_in(game.at("result"));
    record.comment = note_in(game.at("note")).comment;
    for (const Json& tag : game.at("tags")) {
        const std::string name = tag.at(0);
        if (!std::ranges::all_of(name, [](char c) { return is_alphanumeric(c) || c == '_'; }))
            throw Error{excerpt(name) + " is no name of a tag"};
        record.set_tag(name, tag.at(1).get<std::string>());
    }
    return record;
}

Json summary_of(const formats::Record& record, std::int64_t number) {
    return {{"number", number},
            {"players", {{"X", record.players.black}, {"O", record.players.white}}},
            {"event", record.event},
            {"date", record.date},
            {"result", result_view(record.final_result())},
            {"moves", record.game.start().empties() - record.game.position().empties()}};
}

}  // namespace outflank::board
