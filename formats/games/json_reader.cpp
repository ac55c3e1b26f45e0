#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/answers.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/move_run.hpp"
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

/// Takes the text up to the closing brace, so that the parser sees one object of a stream.
std::string take_object(TextSource& source) {
    const Place start = source.place();
    const bool is_indented = trimmed(source.line().substr(0, 8)) == "{";
    std::string text;
    int depth = 0;
    int deepest = 0;
    bool is_cut_off = false;
    do {
        const char c = source.take();
        text += c;
        if (c == '{' || c == '[') deepest = std::max(deepest, ++depth);
        if (c == '}' || c == ']') --depth;
        is_cut_off = c == '"' && !take_rest_of_string(source, text);
        if (c == '\n' && !is_indented) is_cut_off = source.peek() == '{';
    } while (depth > 0 && !is_cut_off && !source.at_end());
    if (deepest > kDeepestNesting) {
        throw Refusal{
            start, fmt::format("the JSON is nested deeper than the limit of {}", kDeepestNesting)};
    }
    if (depth > 0) throw Refusal{start, "the JSON object is cut off before its closing }"};
    return text;
}

/// By its name in any case. Null if there is none.
const Json& member(const Json& object, std::string_view name) {
    static const Json null;
    if (!object.is_object()) return null;
    for (auto each = object.begin(); each != object.end(); ++each) {
        if (std::ranges::equal(each.key(), name, {}, to_lower, to_lower)) return *each;
    }
    return null;
}

bool has_member(const Json& object, std::string_view name) {
    return !member(object, name).is_null();
}

std::string text_of(const Json& value, std::string_view what) {
    if (value.is_null()) return {};
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number()) return value.dump();
    throw Error{fmt::format("{} is not a string", excerpt(what))};
}

std::string text_member(const Json& object, const char* name) {
    return text_of(member(object, name), name);
}

std::optional<double> number_member(const Json& object, const char* name) {
    const Json& value = member(object, name);
    if (value.is_string()) return to_number(value.get<std::string>());
    return value.is_number() ? std::optional{value.get<double>()} : std::nullopt;
}

/// Null, which is empty too, if there is none.
const Json& array_member(const Json& object, const char* name) {
    const Json& value = member(object, name);
    if (!value.is_null() && !value.is_array())
        throw Error{fmt::format("\"{}\" is not a list", name)};
    return value;
}

Move parse_json_move(const std::string& name) {
    if (const std::optional<Move> move = move_named(name)) return *move;
    throw Error{fmt::format("{} is not a move", excerpt(name))};
}

void play_joined_moves(const std::string& moves, Game& game) {
    const MoveRun run{moves, 0};
    if (const std::string_view rest = trimmed(std::string_view{moves}.substr(run.end));
        !rest.empty()) {
        throw Error{fmt::format("{} is not a move", excerpt(rest))};
    }
    run.play_on(game);
}

void read_quest_ending(const std::string& status, Record& record) {
    if (!starts_with_word(status, "lose:")) return;
    const std::string how = lower_case(status.substr(status.find(':') + 1));
    record.result = GameResult{.winner = opposite(record.game.position().side())};
    record.set_tag(tags::kTermination, how);
    if (how == "resign") record.set_tag(tags::kTermination, tags::kResigned);
    if (how == "timeup") record.set_tag(tags::kTermination, tags::kOutOfTime);
}

Record read_quest_game(const Json& json, Rules rules) {
    Record record{.game = Game{Position{rules}}, .site = "Othello Quest"};
    const Json& players = array_member(json, "players");
    for (std::size_t i = 0; i < std::min<std::size_t>(players.size(), 2); ++i) {
        const Colour colour = i == 0 ? Colour::Black : Colour::White;
        record.players[colour] = text_member(players[i], "name");
        record.set_tag(tags::kRating[colour], text_member(players[i], "oldR"));
    }
    set_date(record, text_member(json, "created"));
    const Json& position = member(json, "position");
    if (const auto size = to_integer(text_member(position, "size"))) require_usual_size(*size);
    play_joined_moves(text_member(position, "startPos"), record.game);
    for (const Json& entry : array_member(position, "moves")) {
        if (!entry.is_object()) throw Error{"an entry of \"moves\" is not an object"};
        if (const std::string name = text_member(entry, "m"); !name.empty()) {
            play_recorded(record.game, parse_json_move(name));
            if (const auto milliseconds = number_member(entry, "t")) {
                record.last_note().time = Seconds{*milliseconds / 1000};
            }
        }
        read_quest_ending(text_member(entry, "s"), record);
    }
    return record;
}

Position start_of_json(const Json& json, Rules rules) {
    if (const std::string name = text_member(json, "rules"); !name.empty())
        rules = parse_rules(name);
    std::string start = text_member(json, "start");
    if (has_member(json, "board"))
        start = text_member(json, "board") + ' ' + text_member(json, "side");
    return start.empty() ? Position{rules} : parse_board_field(start, rules);
}

void play_json_moves(const Json& json, Record& record);

void read_json_note(const Json& json, Record& record) {
    MoveNote note{.evaluation = number_member(json, "evaluation"),
                  .comment = text_member(json, "comment")};
    if (const auto seconds = number_member(json, "seconds")) note.time = Seconds{*seconds};
    for (const Json& name : array_member(json, "marks")) {
        const std::optional<Mark> mark = mark_named(text_of(name, "mark"));
        if (!mark) throw Error{fmt::format("{} is not a mark such as ?!", excerpt(name.dump()))};
        note.marks.push_back(*mark);
    }
    record.annotate(std::move(note));
    const std::size_t step = record.game.history().size() - 1;
    for (const Json& variation : array_member(json, "variations")) {
        Record branch = branch_at(record, step);
        play_json_moves(variation, branch);
        add_variation(record, step, branch);
    }
}

void play_json_moves(const Json& json, Record& record) {
    const bool is_review = has_member(json, "plies");
    if (const Json& joined = member(json, is_review ? "transcript" : "moves"); joined.is_string()) {
        return play_joined_moves(joined.get<std::string>(), record.game);
    }
    const Json& moves = array_member(json, is_review ? "plies" : "moves");
    const Json& notes = array_member(json, "notes");
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Json& move = moves[i].is_object() ? member(moves[i], "move") : moves[i];
        play_recorded(record.game, parse_json_move(text_of(move, "move")));
        if (i < notes.size()) read_json_note(notes[i], record);
    }
}

/// What `analyze` found.
void read_json_judgements(const Json& plies, Record& record) {
    std::vector<std::optional<Judgement>> by_move(kSquareCount);
    for (const Json& ply : plies) {
        const int number = to_integer(text_member(ply, "ply")).value_or(0);
        const std::optional<double> score = number_member(ply, "score");
        const std::optional<double> best_score = number_member(ply, "best_score");
        if (!score || !best_score || member(ply, "given") == true) continue;
        if (number < 1 || number > kSquareCount) throw Error{"a ply has no number from 1 to 64"};
        by_move[number - 1] = {*score, parse_json_move(text_member(ply, "best")), *best_score};
    }
    add_judgements(record, by_move);
}

Record read_own_record(const Json& json, Rules rules) {
    Record record{.game = Game{start_of_json(json, rules)},
                  .players = {text_member(json, "black"), text_member(json, "white")},
                  .event = text_member(json, "event"),
                  .site = text_member(json, "site"),
                  .comment = text_member(json, "comment")};
    // Beside a "board" and a "score", as `solve` writes them, "moves" are alternatives.
    if (!has_member(json, "board") || !has_member(json, "score")) play_json_moves(json, record);
    read_json_judgements(array_member(json, "plies"), record);
    set_date(record, text_member(json, "date"));
    set_result(record, text_member(json, "result"));
    for (const Json& answer : array_member(json, "answers")) {
        add_answer(text_member(answer, "move"), text_member(answer, "score"), record);
    }
    if (const Json& tags = member(json, "tags"); tags.is_object()) {
        for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
            record.set_tag(tag_name(tag.key()), text_of(tag.value(), tag.key()));
        }
    }
    return record;
}

Record record_of_json(const Json& json, Rules rules) {
    if (member(json, "position").is_object()) return read_quest_game(json, rules);
    for (const char* const name : {"start", "board", "moves", "plies"}) {
        if (has_member(json, name)) return read_own_record(json, rules);
    }
    throw Error{member(json, "games").is_array()
                    ? "this is a list of games without their moves: give the games themselves"
                    : R"(the JSON object has no "moves", "board" or "position")"};
}

}  // namespace

std::size_t find_json_object(std::string_view line) {
    for (std::size_t open = line.find('{'); open != kNowhere; open = line.find('{', open + 1)) {
        const std::size_t next = skip_while(line, open + 1, is_blank);
        if (next == line.size() || line[next] == '"') return open;
    }
    return kNowhere;
}

Record read_json(TextSource& source, Rules default_rules) {
    const Place start = source.place();
    const std::string text = take_object(source);
    try {
        const Json json = Json::parse(text);
        Record record = record_of_json(json, default_rules);
        if (has_member(json, "id")) record.id = member(json, "id").dump();
        return record;
    } catch (const Json::exception& error) {
        constexpr std::size_t kLongestCause = 160;
        const std::string_view cause = error.what();
        throw Refusal{start,
                      fmt::format("bad JSON:{}", cause.substr(cause.find(']') + 1, kLongestCause))};
    } catch (const Error& error) {
        throw Refusal{start, error.what()};
    }
}

}  // namespace outflank::formats
