#include "formats/named/table.hpp"

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

#include "formats/lines/board_line.hpp"
#include "formats/lines/one_line.hpp"
#include "formats/lines/side.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

using Cells = std::optional<std::vector<std::string>>;

/// The library has its separator as a template argument, so the row's own become tabs.
Cells cells_of_row(std::string row, char separator) {
    using Quoted = io::double_quote_escape<'\t', '"'>;
    std::ranges::replace(row, '\0', ' ');
    std::string tabbed = row;
    std::ranges::replace(tabbed, '\t', ' ');
    for (std::size_t i = 0; i < row.size(); ++i) tabbed[i] = row[i] == separator ? '\t' : tabbed[i];
    std::vector<std::string> cells;
    for (std::size_t start = 0, end = 0; start <= row.size(); start = end + 1) {
        start = skip_while(row, start,
                           [&](char c) { return c == ' ' || (c == '\t' && c != separator); });
        try {
            end = char_at(row, start) == '"'
                      ? Quoted::find_next_column_end(&tabbed[start]) - tabbed.data()
                      : std::min(tabbed.find('\t', start), row.size());
        } catch (const io::error::escaped_string_not_closed&) {
            return std::nullopt;
        }
        std::string cell{trimmed(std::string_view{row}.substr(start, end - start))};
        char* first = cell.data();
        char* last = first + cell.size();
        Quoted::unescape(first, last);
        cells.emplace_back(first, last);
    }
    return cells;
}

/// What tells one game's rows from the next one's.
std::string game_of_row(const Fields& row) {
    const auto found = std::ranges::find_if(
        row, [](const Field& field) { return starts_with_word(field.name, "game"); });
    return found == row.end() ? "" : found->value.text;
}

}  // namespace

std::optional<NamedColumns> NamedColumns::headed_by(std::string_view line) {
    if (find_any(line, "\t,;| ") == kNowhere || find_play(line).offset != kNowhere)
        return std::nullopt;
    NamedColumns table;
    const auto separator = std::ranges::max_element(
        "\t,;|", {}, [&](char c) { return c == '\0' ? 0 : std::ranges::count(line, c); });
    table.separator_ = is_one_of(*separator, line) ? *separator : ' ';
    table.names_ =
        cells_of_row(std::string{trimmed(line)}, table.separator_).value_or(table.names_);
    std::vector<Role> roles;
    std::ranges::transform(table.names_, std::back_inserter(roles), role_named);
    const auto count = [&](Role role) { return std::ranges::count(roles, role); };
    const auto names_play = [](Role role) { return role <= Role::Move; };
    // A title has blanks between its words too, so such a header must be unmistakable.
    const bool has_names = table.separator_ == ' '
                               ? count(Role::Board) == 1 &&
                                     count(Role::Side) + count(Role::Aside) > 0 &&
                                     !is_one_of(':', line)
                               : std::ranges::any_of(roles, names_play) ||
                                     std::ssize(roles) - count(Role::Unknown) > 1;
    const bool is_header = roles.size() > 1 && has_names && play_in(line).empty();
    return is_header ? std::optional{table} : std::nullopt;
}

std::optional<Fields> NamedColumns::fields_of_row(const std::string& row, Spot spot) const {
    // Blanks before a row have been skipped, and its empty first cells with them.
    const bool is_indented = separator_ == '\t' && spot.column > 1;
    const Cells cells =
        cells_of_row(separator_ == ' ' ? std::string{trimmed(row)} : row, separator_);
    if (!cells) return std::nullopt;
    const auto missing = std::min<std::size_t>(
        is_indented ? spot.column - 1 : 0, names_.size() - std::min(names_.size(), cells->size()));
    Fields fields;
    if (cells->size() + missing == 1 || (separator_ == ' ' && cells->size() != names_.size()))
        return fields;
    spot.column = 0;
    for (std::size_t i = missing; const std::string& cell : *cells) {
        fields.push_back(i < names_.size() ? named_field(names_[i], {cell, spot})
                                           : Field{Role::Words, {cell, spot}});
        if (i++ < names_.size() || cell.empty()) continue;
        fields.back().role = Role::MoreMoves;
    }
    find_unnamed_play(fields);
    const Field* const board = find_field(fields, Role::Board);
    if (separator_ == ' ' && (board == nullptr || find_board(board->value.text) != 0))
        fields.clear();
    return fields;
}

std::optional<Fields> NamedColumns::take_record(TextSource& source) const {
    const Spot spot = source.spot();
    std::string row{source.line()};
    if (row.size() > kLongestLine || std::ranges::none_of(row, is_alphanumeric) || headed_by(row))
        return std::nullopt;
    std::optional<Fields> fields = fields_of_row(row, spot);
    const Field* const side = fields ? find_field(*fields, Role::Side) : nullptr;
    if (fields && !has_play(*fields) && find_field(*fields, Role::Move) == nullptr &&
        (side == nullptr || !side_named(side->value.text)))
        return std::nullopt;
    for (source.skip_line(); !fields; source.skip_line()) {
        if (source.at_end()) refuse_at(spot, "a quote in this row is never closed");
        const bool has_quote = is_one_of('"', source.line());
        row.append("\n") += source.line();
        if (has_quote) fields = fields_of_row(row, spot);
    }
    if (find_field(*fields, Role::MoreMoves) != nullptr) {
        refuse_at(spot,
                  "the row has more columns than the header: put quotes around a cell with a "
                  "separator in it");
    }
    const auto is_for_whole_record = [](const std::string& name) {
        return role_named(name) <= Role::Moves;
    };
    if (has_play(*fields)) return fields;
    if (std::ranges::any_of(names_, is_for_whole_record) ||
        find_field(*fields, Role::Move) == nullptr) {
        refuse_at(spot, "the row has no board and no moves");
    }
    return take_rows_of_game(*std::move(fields), source);
}

Fields NamedColumns::take_rows_of_game(Fields first, TextSource& source) const {
    const std::string game = game_of_row(first);
    const TextLine move = find_field(first, Role::Move)->value;
    // The other columns are about the move, and not the game.
    std::erase_if(first, [](const Field& field) {
        return field.role < Role::Black || field.role > Role::Size;
    });
    first.push_back({Role::Moves, move});
    while (source.more_follows()) {
        const std::optional<Fields> row = fields_of_row(std::string{source.line()}, source.spot());
        const Field* const next = row ? find_field(*row, Role::Move) : nullptr;
        if (next == nullptr || game_of_row(*row) != game) break;
        first.push_back({Role::MoreMoves, next->value});
        source.skip_line();
    }
    return first;
}

}  // namespace outflank::formats
