
#include <nlohmann/json.hpp>

#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/games/app_games.hpp"
#include "formats/games/json.hpp"
#include "formats/games/json_members.hpp"
#include "formats/lines/answers.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/one_line.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

/// False if the line ends first.
bool take_rest_of_string(TextSource& source, std::string& text) {
    for (bool escaped = false; !source.at_end() && source.peek() != '\n';) {
        text += source.take();
        if (text.back() == '"' && !escaped) return true;
        escaped = text.back() == '\\' && !escaped;
    }
    return false;
}

/// Takes the text up to the closing bracket, so that the parser sees one value of a stream. Of a
/// list of objects it takes only the opening bracket, so that they are streamed too.
std::string take_value(TextSource& source) {
    const Spot start = source.spot();
    const bool is_indented = trimmed(source.line().substr(0, 8)) == "{";
    std::string text{source.take()};
    if (text == "[") source.skip_blanks();
    if (text == "[" && source.peek() == '{') return {};
    int depth = 1;
    int deepest = 1;
    for (bool is_cut_off = false; depth > 0 && !is_cut_off && !source.at_end();) {
        const char c = source.take();
        if (c == '\n' && !is_indented && !text.ends_with('[') && !text.ends_with("},")) {
            is_cut_off = source.peek() == '{';
        }
        text += c;
        if (c == '{' || c == '[') deepest = std::max(deepest, ++depth);
        if (c == '}' || c == ']') --depth;
        if (c == '"') is_cut_off = !take_rest_of_string(source, text);
    }
    if (deepest > kDeepestNesting) {
        refuse_at(start, "the JSON is nested deeper than the limit of {}", kDeepestNesting);
    }
    if (depth > 0) refuse_at(start, "the JSON is cut off before its closing bracket");
    return text;
}

void read_json_notes(const Json& line, Record& record) {
    const Json& notes = list_member(line, "notes");
    if (!notes.empty()) record.notes.resize(record.game.history().size());
    for (std::size_t step = 0; step < std::min(notes.size(), record.notes.size()); ++step) {
        const Json& json = notes[step];
        MoveNote& note = record.notes[step];
        note = {.evaluation = number_member(json, "evaluation"),
                .comment = text_member(json, "comment")};
        if (const auto seconds = number_member(json, "seconds")) note.time = Seconds{*seconds};
        for (const Json& name : list_member(json, "marks")) {
            const std::optional<Mark> mark = mark_named(text_of(name));
            if (!mark) refuse("{} is not a mark such as ?!", excerpt(text_of(name)));
            note.marks.push_back(*mark);
        }
        for (const Json& variation : list_member(json, "variations")) {
            Record branch = branch_at(record, step);
            play_moves({text_member(variation, "moves")}, branch.game);
            read_json_notes(variation, branch);
            add_variation(record, step, branch);
        }
    }
}

/// What `analyze` found.
void read_json_judgements(const Json& plies, Record& record) {
    std::vector<std::optional<Judgement>> by_move(plies.empty() ? 0 : kSquareCount);
    for (const Json& ply : plies) {
        const int number = to_integer(text_member(ply, "ply")).value_or(0);
        const std::optional<double> score = number_member(ply, "score");
        const std::optional<double> best_score = number_member(ply, "best_score");
        if (!score || !best_score || member(ply, "given") == true) continue;
        if (number < 1 || number > kSquareCount) refuse("a ply has no number from 1 to 64");
        by_move[number - 1] = {*score, parse_move(text_member(ply, "best")), *best_score};
    }
    add_judgements(record, by_move);
}

/// Our commands' results say much that is not about the record, and list moves that were not
/// played.
bool is_part_of_record(const Json& object, const std::string& name, const Json& value) {
    const std::string key = lower_case(name);
    if (value.is_structured() && is_listed(key, "notes answers tags")) return false;
    const Json& moves = list_member(object, "moves");
    const bool is_solution =
        has_member(object, "board") &&
        (has_member(object, "exact") || (!moves.empty() && has_member(moves[0], "pv")));
    const bool is_review = has_member(object, "transcript") && member(object, "plies").is_array();
    if (!is_solution && !is_review) return true;
    return is_listed(key, "id rules board side start black white event site date result") ||
           (is_review && key == "transcript");
}

Record read_object(const Json& json, const Fields& outer, Rules rules) {
    Fields fields;
    for (const auto& each : json.items()) {
        if (is_part_of_record(json, each.key(), each.value()))
            add_member(each.key(), each.value(), fields);
    }
    append_fields(fields, outer);
    if (!has_play(fields) && !has_member(json, "moves")) {
        require_all_used(fields, nullptr);
        refuse("{}", member(json, "games").is_array()
                         ? "this is a list of games without their moves: give the games themselves"
                         : R"(the JSON object has no "moves", "board" or "position")");
    }
    Record record = record_of(fields, rules);
    read_json_notes(json, record);
    read_json_judgements(list_member(json, "plies"), record);
    for (const Json& answer : list_member(json, "answers")) {
        add_answer(text_member(answer, "move"), text_member(answer, "score"), record);
    }
    if (const Json& tags = member(json, "tags"); tags.is_object()) {
        for (const auto& tag : tags.items())
            record.set_tag(tag_name(tag.key()), text_of(tag.value()));
    }
    return record;
}

/// Finds the records in a document, at any depth.
class JsonSearch {
public:
    struct Found {
        const Json* json;
        /// What the objects around it say.
        Fields outer;
    };

    /// `is_in_list` unless the value has a name, under which a list of squares is no game.
    void search(const Json& json, bool is_in_list) {
        if (json.is_object()) return search_object(json);
        const auto is_record = [](const Json& value) {
            return value.is_structured() || !play_in(text_of(value)).empty() ||
                   find_joined_squares(text_of(value), 2) != kNowhere;
        };
        const auto records = json.is_array() ? std::ranges::count_if(json, is_record) : 0;
        const bool has_structure =
            json.is_array() && std::any_of(json.begin(), json.end(),
                                           [](const Json& value) { return value.is_structured(); });
        if (records > 1 || has_structure) {
            for (const Json& element : json) search(element, true);
        } else if (records == 1 || (is_in_list && holds_play(json))) {
            found.push_back({&json});
        }
    }

    std::vector<Found> found;

private:
    static bool holds_play(const Json& json) {
        const std::string text = text_of(json);
        return !play_in(text).empty() || find_play(text).offset != kNowhere;
    }

    void search_object(const Json& json) {
        const auto is_play = [](const std::string& name, const Json& value) {
            if (value.is_object() || role_named(name) > Role::Line) return false;
            const bool is_games = value.is_array() && role_named(name) != Role::Moves &&
                                  !value.empty() && text_of(value[0]).size() > kSquareCount / 4 &&
                                  !play_in(text_of(value[0])).empty();
            return !is_games && has_play({named_field(name, {text_of(value)})});
        };
        bool is_record = is_quest_game(json);
        for (const auto& each : json.items()) {
            is_record =
                is_record || is_egaroucid_step(each.value()) || is_play(each.key(), each.value());
        }
        if (is_record) return found.push_back({&json});

        const std::size_t first = found.size();
        Fields own;
        for (const auto& each : json.items()) {
            const std::size_t before = found.size();
            if (each.value().is_structured()) search(each.value(), false);
            if (found.size() == before) add_member(each.key(), each.value(), own);
        }
        const bool has_unread = std::ranges::any_of(own, [](const Field& field) {
            return field.role == Role::Unknown && !play_in(field.value.text).empty();
        });
        // Around one record, all is about it; around several, only some things can be.
        if (found.size() != first + 1) {
            std::erase_if(own, [](const Field& field) {
                return field.role != Role::Side && field.role != Role::Rules &&
                       field.role != Role::Size && field.role != Role::Event;
            });
        }
        for (std::size_t i = first; i < found.size(); ++i) {
            append_fields(found[i].outer, own);
        }
        if (has_unread && found.size() != first + 1) found.push_back({&json});
    }
};

Record read_found(const JsonSearch::Found& found, Rules rules) {
    const Json& json = *found.json;
    if (!json.is_object()) {
        const TextLine line{text_of(json)};
        Fields fields = fields_of_line(line, find_play(line.text));
        append_fields(fields, found.outer);
        return record_of(fields, rules);
    }
    Record record;
    if (is_quest_game(json)) {
        record = read_quest_game(json, rules);
    } else if (std::any_of(json.begin(), json.end(), is_egaroucid_step)) {
        record = read_egaroucid_game(json, rules);
    } else {
        record = read_object(json, found.outer, rules);
    }
    if (has_member(json, "id")) record.id = member(json, "id").dump();
    return record;
}

}  // namespace

std::size_t find_json(std::string_view line) {
    if (line.starts_with('[')) {
        const std::size_t first = skip_over(line, 0, "[ \t");
        const std::size_t digits =
            skip_while(line, first, [](char c) { return is_digit(c) || c == '-'; });
        const bool is_numbers =
            digits > first && is_digit(line[digits - 1]) && char_at(line, digits) == ',';
        if (first == line.size() || line[first] == '"' || is_numbers) return 0;
    }
    for (std::size_t open = line.find('{'); open != kNowhere; open = line.find('{', open + 1)) {
        const std::size_t next = skip_while(line, open + 1, is_blank);
        if (next == line.size() || line[next] == '"') return open;
    }
    return kNowhere;
}

std::deque<JsonRecord> take_json(TextSource& source, const Fields& around, Rules default_rules) {
    const Spot start = source.spot();
    const std::string text = take_value(source);
    if (text.empty()) return {};
    const auto document = std::make_shared<Json>();
    try {
        *document = Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        const std::size_t first = cause.find(']') + 1;
        refuse_at(start, "bad JSON:{}", cause.substr(first, cause.find("; last read") - first));
    }
    JsonSearch search;
    search.search(*document, true);
    if (search.found.empty() && document->is_object()) search.found.push_back({document.get()});
    if (search.found.empty())
        require_all_used({{Role::Words, {text_of(*document), start}}}, nullptr);
    std::deque<JsonRecord> records;
    for (JsonSearch::Found& found : search.found) {
        append_fields(found.outer, around);
        records.emplace_back(
            [document, found, default_rules] { return read_found(found, default_rules); });
    }
    return records;
}

}  // namespace outflank::formats
