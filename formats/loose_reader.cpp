#include "formats/loose_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/properties.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/one_line.hpp"
#include "formats/lines/side.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/lines/words.hpp"
#include "formats/named/link.hpp"
#include "formats/named/mapper.hpp"
#include "formats/named/table.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

/// How many lines of words a record may have above it, and below it.
constexpr std::size_t kMostWords = 1000;

}  // namespace

std::size_t find_bracketed_record(std::string_view line) {
    if (starts_pgn_tag(line)) return 0;
    // Each search stops at the other's find, or a long line of records would be searched for each.
    const std::size_t json = line.starts_with("(;") ? kNowhere : find_json(line);
    return std::min(json, find_property_list(line.substr(0, json)));
}

bool LooseReader::take_words() {
    std::optional<Fields> words = words_here({});
    if (!words) return false;
    if (above_.size() > kMostWords) above_.erase(above_.begin(), above_.end() - kMostWords / 2);
    append_fields(above_, *std::move(words));
    source_.skip_line();
    return true;
}

std::optional<Record> LooseReader::read() {
    Fields record = std::exchange(above_, {});
    const auto words_above = static_cast<std::ptrdiff_t>(record.size());
    const std::optional<Field> standing_side = standing_side_;
    // A line of OBF does not wait for the next one on a pipe.
    const bool is_whole = !is_message_ && trimmed(source_.line()).ends_with(';');
    take_play(record);
    if (!fault_ && !has_play(record)) {
        above_.assign(record.begin(), record.begin() + words_above);
        require_all_used({record.begin() + words_above, record.end()}, nullptr);
        return std::nullopt;
    }
    has_records_ = true;
    if (!is_whole || source_.has_arrived()) take_lines_below(record);
    if (fault_) std::rethrow_exception(std::exchange(fault_, nullptr));
    if (standing_side) record.push_back(*standing_side);
    forget_stray_labels(record);
    return record_of(record, rules_);
}

Fields LooseReader::take_sides() {
    has_records_ = true;
    Fields sides = std::exchange(above_, {});
    std::erase_if(sides, [](const Field& field) { return field.role != Role::Side; });
    if (standing_side_) sides.push_back(*standing_side_);
    return sides;
}

void LooseReader::finish() const {
    require_all_used(above_, nullptr);
}

std::optional<Fields> LooseReader::words_here(const Fields& record) {
    const std::string_view raw = source_.line();
    Fields fields;
    if (is_comment(raw)) {
        add_stated_side(TextLine::at(source_), fields);
        return fields;
    }
    if (find_bracketed_record(raw) != kNowhere || raw.size() > kLongestLine) return std::nullopt;
    const TextLine typed = TextLine::at(source_);
    const TextLine line = with_links_decoded(typed);
    // A name keeps its typography.
    Field field =
        labelled_field(is_one_of(':', raw) ? TextLine{std::string{raw}, line.start} : line);
    const bool may_hold_play =
        field.role == Role::Comment ||
        (field.role == Role::Aside && find_field(record, Role::Board) != nullptr);
    if (!may_hold_play &&
        (find_board(line.text) != kNowhere || find_moves(line.text, is_in_list()) != kNowhere ||
         !play_in(line.text).empty() || (field.role == Role::Moves && !field.value.text.empty()) ||
         may_start_diagram(line.text) || !fields_of_query(typed).empty() ||
         NamedColumns::headed_by(raw))) {
        return std::nullopt;
    }
    fields = fields_of_words(line, std::move(field));
    const Field& most = fields.back();
    const auto is_punctuation = [](char c) { return is_ascii(c) && !is_alphanumeric(c); };
    if (std::ranges::all_of(line.text, is_punctuation)) return fields;
    const bool is_hint = most.role == Role::Words && singles_out_a_colour(line.text);
    if (is_in_list() && most.role == Role::Words && !is_hint) return std::nullopt;
    is_message_ = is_message_ || most.role < Role::Unknown || !has_records_;
    if (is_hint) standing_side_ = most;
    if (most.role == Role::Side) {
        standing_side_ = {Role::Words, {"White to move", line.start}};
        if (side_named(most.value.text) != Colour::White) standing_side_.reset();
    }
    return fields;
}

void LooseReader::take_play(Fields& record) {
    const Place start = source_.place();
    const bool has_end = is_one_of(';', source_.line());
    try {
        Fields fields = take_first_lines();
        const Field* const moves = find_moves_field(fields);
        const TextLine first = moves != nullptr ? moves->value : TextLine{{}, start};
        const bool may_go_on = moves != nullptr || (fields[0].role == Role::Board && !has_end &&
                                                    find_field(fields, Role::Comment) == nullptr);
        append_fields(record, std::move(fields));
        if (may_go_on) take_wrapped_moves(first, record);
    } catch (const Refusal&) {
        if (!fault_) fault_ = std::current_exception();
        record.push_back({Role::Words, {{}, {.line = source_.place().line - 1}}});
    }
}

Fields LooseReader::take_first_lines() {
    const TextLine line = TextLine::at(source_);
    source_.skip_line();
    if (line.text.find("]B[") != kNowhere || line.text.find(";B[") != kNowhere) {
        throw Refusal{line.start, "GGF or SGF moves outside a game, which starts with \"(;\""};
    }
    if (may_start_diagram(line.text)) {
        is_message_ = true;
        return take_diagram(line, source_);
    }
    Fields fields = fields_of_query(line);
    if (!fields.empty()) return fields;

    const Field labelled = labelled_field(line);
    const bool is_named = labelled.role == Role::Moves && find_board(line.text) == kNowhere;
    fields = is_named ? Fields{labelled} : fields_of_line(with_links_decoded(line), is_in_list());
    if (!has_play(fields) && play_in(line.text).empty()) {
        throw Refusal{line.start,
                      fmt::format("{} is not a game or a position", excerpt(trimmed(line.text)))};
    }
    // As in a table, it is the label that makes them the moves of a board.
    if (!labelled.name.empty() && fields[0].role == Role::Board) fields[0].name = labelled.name;
    if (!labelled.name.empty() && fields[0].role == Role::Words && has_play(fields)) {
        fields[1] = {Role::Line, fields[1].value, labelled.name};
    }
    const bool starts_with_words = fields[0].role == Role::Words && !fields[0].value.text.empty();
    is_message_ = is_message_ || is_named || (starts_with_words && has_play(fields));
    return fields;
}

void LooseReader::take_wrapped_moves(const TextLine& first, Fields& record) {
    Position start;
    try {
        start = start_of(record, rules_);
    } catch (const Refusal&) {
        return;  // the lines below may yet give the side
    }
    Fields more = take_more_moves(first, start, source_);
    if (first.text.empty() && !more.empty()) more[0].role = Role::Moves;
    append_fields(record, std::move(more));
}

void LooseReader::take_lines_below(Fields& record) {
    for (std::size_t own = record.size(); source_.more_follows();) {
        std::optional<Fields> words =
            record.size() < own + kMostWords ? words_here(record) : std::nullopt;
        if (words) {
            append_fields(record, *std::move(words));
            source_.skip_line();
        } else if (completes(record)) {
            take_play(record);
            own = record.size();
        } else {
            own = count_own_fields(record, own, source_.place().line);
            above_.assign(record.begin() + static_cast<std::ptrdiff_t>(own), record.end());
            return record.resize(own);
        }
    }
}

bool LooseReader::completes(const Fields& record) {
    const std::string_view line = source_.line();
    if (fault_ || find_bracketed_record(line) != kNowhere || line.size() > kLongestLine)
        return false;
    const bool is_under_label =
        record.back().role == Role::Moves && record.back().value.text.empty();
    const TextLine typed = TextLine::at(source_);
    const Field labelled = labelled_field(typed);
    if (labelled.name.empty() && !is_under_label) return false;
    Role role = is_under_label || labelled.role == Role::Moves ? Role::Moves : Role::Line;
    if (find_board(typed.text) != kNowhere) role = Role::Board;
    if (find_field(record, role) != nullptr) return false;
    if (role == Role::Moves && find_field(record, Role::Board) != nullptr) return true;
    const auto is_labelled_play = [](const Field& field) {
        return field.role <= Role::Line && !field.name.empty();
    };
    return std::ranges::any_of(record, is_labelled_play) &&
           typed.start.line == last_line_of(record) + 1;
}

}  // namespace outflank::formats
