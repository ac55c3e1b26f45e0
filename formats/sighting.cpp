#include "formats/sighting.hpp"

#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/properties.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/words.hpp"
#include "formats/named/link.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

bool is_comment_line(std::string_view line) {
    if (!line.starts_with('#')) return line.starts_with('%') || line.starts_with("//");
    // It is also a black disc, a frame, and the name of a table's first column.
    const bool is_framed = trimmed(line).size() == kBoardSide + 2 && trimmed(line).ends_with('#');
    const bool has_other_black = find_any(line.substr(0, kSquareCount / 4), "XxBb*") != kNowhere;
    const bool is_joined_board =
        !has_other_black && char_at(line, 1) != ' ' && find_board(line) == 0;
    const bool is_row = (is_framed || !has_other_black) && may_start_diagram(line);
    return !is_one_of(char_at(line, 1), ",;") && !is_joined_board && !is_row;
}

std::size_t find_bracketed_record(std::string_view line) {
    if (starts_pgn_tag(line)) return 0;
    // Each search stops at the other's find, or a long line of records would be searched for each.
    const std::size_t json = line.starts_with("(;") ? kNowhere : find_json(line);
    return std::min(json, find_property_list(line.substr(0, json)));
}

/// A name keeps its typography, so the line is taken as it was written if it has a plain colon.
Field labelled_field(std::string_view raw, const TextLine& typed) {
    constexpr std::size_t kLongestLabel = 30;
    const std::string_view text = has_text(raw, ":") ? raw : typed.text;
    const std::size_t colon = find_any(text, ":=");
    if (colon > kLongestLabel || text.substr(colon).starts_with("://") ||
        is_digit(char_at(text, colon - 1))) {
        return {Role::Words};
    }
    TextLine value =
        TextLine{std::string{text}, typed.start}.part(skip_while(text, colon + 1, is_blank));
    value.text = trimmed(value.text);
    return named_field(text.substr(0, colon), std::move(value));
}

}  // namespace

Sighting Sighting::at(TextSource& source, bool is_in_list) {
    const std::string_view raw = source.line();
    Sighting seen{.is_comment = is_comment_line(raw),
                  .bracket = find_bracketed_record(raw),
                  .line = {.start = source.spot()}};
    seen.is_loose = !seen.is_comment && seen.bracket == kNowhere && raw.size() <= kLongestLine;
    if (!seen.is_loose) return seen;
    seen.line = source.typed_line();
    seen.query = fields_of_query(seen.line);
    seen.labelled = labelled_field(raw, seen.line);
    if (has_text(seen.line.text, "://")) seen.line.text = percent_decoded(seen.line.text);
    seen.play = find_play(seen.line.text, is_in_list);
    seen.may_start_diagram = formats::may_start_diagram(seen.line.text);
    if (!seen.play.is_board) seen.header = NamedColumns::headed_by(raw);
    return seen;
}

bool Sighting::starts_record(const Fields& beside) const {
    const bool may_hold_play =
        labelled.role == Role::Comment ||
        (labelled.role == Role::Aside && find_field(beside, Role::Board) != nullptr);
    if (may_hold_play) return false;
    return !is_loose || play.offset != kNowhere || may_start_diagram || !query.empty() || header ||
           (labelled.role == Role::Moves && !labelled.value.text.empty()) ||
           !play_in(line.text).empty();
}

bool Sighting::completes(const Fields& record) const {
    const bool is_under_label =
        record.back().role == Role::Moves && record.back().value.text.empty();
    if (!is_loose || (labelled.name.empty() && !is_under_label)) return false;
    Role role = is_under_label || labelled.role == Role::Moves ? Role::Moves : Role::Line;
    if (play.is_board) role = Role::Board;
    if (find_field(record, role) != nullptr) return false;
    if (role == Role::Moves && find_field(record, Role::Board) != nullptr) return true;
    const auto is_labelled_play = [](const Field& field) {
        return field.role <= Role::Line && !field.name.empty();
    };
    return std::ranges::any_of(record, is_labelled_play) &&
           line.start.line == last_line_of(record) + 1;
}

}  // namespace outflank::formats
