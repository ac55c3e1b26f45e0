#include <nlohmann/json.hpp>

#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/board_line.hpp"

namespace outflank {

void to_json(Json& json, Move move) {
    json = move.name();
}

void to_json(Json& json, Colour colour) {
    json = std::string{symbol_of(colour)};
}

namespace formats {
namespace {

void add_text(Json& object, const std::string& name, std::string_view text) {
    if (!text.empty()) object[name] = text;
}

void add_plies(Json& object, std::span<const Ply> plies);

Json json_of_note(const MoveNote& note) {
    Json object = Json::object();
    if (note.evaluation) object["evaluation"] = json_number(*note.evaluation, 3);
    if (note.time) object["seconds"] = json_number(note.time->count(), 3);
    add_text(object, "comment", note.comment);
    for (const Mark mark : note.marks) object["marks"].push_back(text_of(mark));
    for (const Variation& line : note.variations) {
        add_plies(object["variations"].emplace_back(), line);
    }
    return object;
}

void add_plies(Json& object, std::span<const Ply> plies) {
    object["moves"] = Json::array();
    for (const Ply& ply : plies) object["moves"].push_back(ply.move);
    if (std::ranges::any_of(plies, [](const Ply& ply) { return ply.note != MoveNote{}; })) {
        for (const Ply& ply : plies) object["notes"].push_back(json_of_note(ply.note));
    }
}

}  // namespace

Json json_heading_of(const Record& record) {
    Json object{{"rules", rule_set(record.game.start().rules()).name}};
    add_text(object, "black", record.players.black);
    add_text(object, "white", record.players.white);
    add_text(object, "event", record.event);
    add_text(object, "site", record.site);
    add_text(object, "date", record.date);
    object["start"] = board_line(record.game.start());
    const std::optional<GameResult> result = record.final_result();
    object["result"] = result ? Json(result_text(*result)) : Json();
    return object;
}

std::string json_line_of(const Record& record) {
    Json object = Json::object();
    if (!record.id.empty()) object["id"] = Json::parse(record.id);
    object.update(json_heading_of(record));
    add_plies(object, plies_of(record));
    for (const Answer& answer : record.answers) {
        object["answers"].push_back({{"move", answer.move}, {"score", answer.score.count()}});
    }
    for (const Tag& tag : record.tags) object["tags"][tag.name] = tag.value;
    add_text(object, "comment", record.comment);
    return json_line(object);
}

}  // namespace formats
}  // namespace outflank
