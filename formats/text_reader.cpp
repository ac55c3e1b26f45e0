#include "formats/text_reader.hpp"

#include "formats/games/ggf.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/side.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/lines/words.hpp"
#include "formats/named/mapper.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

/// How many lines of words a record may have above it, and below it.
constexpr std::size_t kMostWords = 1000;

}  // namespace

std::optional<Record> TextReader::next() {
    try {
        while (!is_finished_) {
            std::optional<Record> record = read_here();
            if (!record) continue;
            record->place = {name_, start_.line};
            return record;
        }
    } catch (const RecordFault& fault) {
        const Spot spot = fault.spot.line > 0 ? fault.spot : start_;
        throw Refusal{{name_, spot.line, spot.column}, fault.what()};
    } catch (const Error& error) {
        is_finished_ = true;
        throw Refusal{{name_, start_.line, start_.column}, error.what()};
    }
    return std::nullopt;
}

const Sighting& TextReader::here() {
    if (here_.line.start != source_.spot()) here_ = Sighting::at(source_, is_in_list());
    return here_;
}

std::optional<Record> TextReader::read_here() {
    if (!queued_.empty()) {
        const JsonRecord read = std::move(queued_.front());
        queued_.pop_front();
        return read();
    }
    if (std::exchange(in_long_line_, false)) source_.skip_line();
    source_.start_record();
    start_ = source_.spot();
    source_.skip_blanks();
    is_finished_ = source_.at_end();
    if (is_finished_) {
        require_all_used(above_, nullptr);  // they are about a record that never came
        return std::nullopt;
    }
    start_ = source_.spot();
    if (std::optional<Fields> row = table_ ? table_->take_record(source_) : std::nullopt) {
        append_fields(*row, take_sides());
        return record_of(*row, rules_);
    }
    if (above_.size() > kMostWords) above_.erase(above_.begin(), above_.end() - kMostWords / 2);
    if (take_words(above_)) return std::nullopt;
    if (here().bracket != kNowhere) {
        return read_bracketed({std::string{source_.line().substr(0, here().bracket)}, start_});
    }
    in_long_line_ = !here().is_loose;
    if (in_long_line_) refuse("the line is longer than the limit of {} MiB", kLongestLine >> 20);
    if (!here().header) return read_loose();
    table_ = here().header;
    is_message_ = true;
    source_.skip_line();
    return std::nullopt;
}

std::optional<Record> TextReader::read_bracketed(const TextLine& before) {
    source_.skip(before.text.size());
    require_all_used({{Role::Words, before}}, nullptr);
    Fields sides = take_sides();
    add_stated_side(before, sides);
    std::optional<Record> record;
    if (source_.peek() == '(') {
        Fields list = take_properties(source_);
        record =
            is_ggf(list) ? read_ggf(std::move(list), rules_) : read_sgf(std::move(list), rules_);
    } else if (starts_pgn_tag(source_.line())) {
        record = read_pgn(source_, rules_);
    } else {
        is_message_ = true;
        start_ = source_.spot();
        queued_ = take_json(source_, sides, rules_);
    }
    if (record) require_all_used(sides, &*record);
    return record;
}

std::optional<Record> TextReader::read_loose() {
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

Fields TextReader::take_sides() {
    has_records_ = true;
    Fields sides = std::exchange(above_, {});
    std::erase_if(sides, [](const Field& field) { return field.role != Role::Side; });
    if (standing_side_) sides.push_back(*standing_side_);
    return sides;
}

bool TextReader::take_words(Fields& record) {
    const TextLine& line = here().line;
    if (here().is_comment) {
        add_stated_side(source_.typed_line(), record);
        source_.skip_line();
        return true;
    }
    if (here().starts_record(record)) return false;
    Fields fields = fields_of_words(line, here().labelled);
    const Field& most = fields.back();
    const auto is_punctuation = [](char c) { return is_ascii(c) && !is_alphanumeric(c); };
    if (!std::ranges::all_of(line.text, is_punctuation)) {
        const bool is_hint = most.role == Role::Words && singles_out_a_colour(line.text);
        if (is_in_list() && most.role == Role::Words && !is_hint) return false;
        is_message_ = is_message_ || most.role < Role::Unknown || !has_records_;
        if (is_hint) standing_side_ = most;
        if (most.role == Role::Side) {
            standing_side_ = {Role::Words, {"White to move", line.start}};
            if (side_named(most.value.text) != Colour::White) standing_side_.reset();
        }
    }
    append_fields(record, std::move(fields));
    source_.skip_line();
    return true;
}

void TextReader::take_play(Fields& record) {
    const Sighting& first = here();
    const bool has_end = has_text(source_.line(), ";");
    source_.skip_line();
    try {
        Fields fields = take_first_lines(first);
        const Field* const moves = find_moves_field(fields);
        const TextLine begun = moves != nullptr ? moves->value : TextLine{{}, first.line.start};
        const bool may_go_on = moves != nullptr || (fields[0].role == Role::Board && !has_end &&
                                                    find_field(fields, Role::Comment) == nullptr);
        append_fields(record, std::move(fields));
        // The lines below may yet give a side that is lacking.
        const std::optional<Position> start = may_go_on ? start_of(record, rules_) : std::nullopt;
        if (start) append_fields(record, take_more_moves(begun, *start, source_));
    } catch (const RecordFault&) {
        if (!fault_) fault_ = std::current_exception();
        record.push_back({Role::Words, {{}, {.line = source_.spot().line - 1}}});
    }
}

Fields TextReader::take_first_lines(const Sighting& first) {
    const TextLine& line = first.line;
    if (has_text(line.text, "]B[") || has_text(line.text, ";B[")) {
        refuse_at(line.start, "GGF or SGF moves outside a game, which starts with \"(;\"");
    }
    is_message_ = is_message_ || first.may_start_diagram;
    if (first.may_start_diagram) return take_diagram(line, source_);
    if (!first.query.empty()) return first.query;

    const Field& labelled = first.labelled;
    const bool is_named = labelled.role == Role::Moves && !first.play.is_board;
    Fields fields = is_named ? Fields{labelled} : fields_of_line(line, first.play);
    if (!has_play(fields) && play_in(line.text).empty()) {
        refuse_at(line.start, "{} is not a game or a position", excerpt(trimmed(line.text)));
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

void TextReader::take_lines_below(Fields& record) {
    for (std::size_t own = record.size(); source_.more_follows();) {
        if (record.size() < own + kMostWords && take_words(record)) continue;
        if (fault_ || !here().completes(record)) {
            own = count_own_fields(record, own, source_.spot().line);
            above_.assign(record.begin() + static_cast<std::ptrdiff_t>(own), record.end());
            return record.resize(own);
        }
        take_play(record);
        own = record.size();
    }
}

}  // namespace outflank::formats
