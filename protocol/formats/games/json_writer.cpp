#include <fmt/core.h>

#include "protocol/formats/games/fields.hpp"
#include "protocol/formats/games/json.hpp"
#include "protocol/formats/lines/board_line.hpp"
#include "protocol/formats/text.hpp"

namespace outflank::formats {
namespace {

/// Appends nothing for an empty value.
void append_member(std::string& members, std::string_view name, std::string_view json) {
    if (json.empty()) return;
    if (!members.empty()) members += ',';
    members.append(json_string(name)).append(":").append(json);
}

void append_text(std::string& members, std::string_view name, std::string_view text) {
    if (!text.empty()) append_member(members, name, json_string(text));
}

void append_element(std::string& elements, std::string_view json) {
    if (!elements.empty()) elements += ',';
    elements += json;
}

std::string json_of_note(const MoveNote& note) {
    std::string members;
    if (note.evaluation) append_member(members, "evaluation", decimal_text(*note.evaluation));
    if (note.time) append_member(members, "seconds", decimal_text(note.time->count()));
    append_text(members, "comment", note.comment);
    return '{' + members + '}';
}

}  // namespace

std::string json_heading_of(const Record& record) {
    std::string members;
    append_text(members, "rules", rule_set(record.game.start().rules()).name);
    append_text(members, "black", record.players.black);
    append_text(members, "white", record.players.white);
    append_text(members, "event", record.event);
    append_text(members, "site", record.site);
    append_text(members, "date", record.date);
    append_text(members, "start", board_line(record.game.start()));
    const std::optional<GameResult> result = record.final_result();
    append_member(members, "result", result ? json_string(result_text(*result)) : "null");
    return members;
}

std::string json_of(const Record& record) {
    std::string members = json_heading_of(record);
    std::string moves;
    std::string notes;
    bool has_notes = false;
    for (const Ply& ply : plies_of(record)) {
        append_element(moves, '"' + ply.move.name() + '"');
        append_element(notes, json_of_note(ply.note));
        has_notes = has_notes || ply.note != MoveNote{};
    }
    append_member(members, "moves", '[' + moves + ']');
    if (has_notes) append_member(members, "notes", '[' + notes + ']');

    std::string answers;
    for (const Answer& answer : record.answers) {
        append_element(answers, fmt::format(R"({{"move":"{}","score":{}}})", answer.move.name(),
                                            answer.score.count()));
    }
    if (!answers.empty()) append_member(members, "answers", '[' + answers + ']');

    std::string tags;
    for (const Tag& tag : record.tags) append_text(tags, tag.name, tag.value);
    if (!tags.empty()) append_member(members, "tags", '{' + tags + '}');
    append_text(members, "comment", record.comment);
    return '{' + members + '}';
}

}  // namespace outflank::formats
