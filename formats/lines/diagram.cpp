#include "formats/lines/diagram.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/lines/board_line.hpp"

namespace outflank::formats {
namespace {

struct DiagramRow {
    /// 0 if it has no digit before it.
    int label = 0;
    std::string cells;
};

bool is_gap(char c) {
    return is_one_of(c, " \t|,;");
}

/// The column letters that a line starts with, if it starts with five or more lone letters.
std::string heading_of(std::string_view line) {
    std::string letters;
    for (std::size_t at = skip_while(line, 0, is_gap);
         is_letter(char_at(line, at)) && cell_of(line[at]) != 'O' &&
         !is_alphanumeric(char_at(line, at + 1));
         at = skip_while(line, at + 1, is_gap)) {
        letters += to_lower(line[at]);
    }
    if (letters.empty() && starts_with_word(line, "abcdefgh")) return "abcdefgh";
    return letters.size() >= 5 && letters.find('a') != kNowhere ? letters : "";
}

bool is_grid_line(std::string_view line) {
    return line.find('+') != kNowhere && line.find_first_not_of("+-= \t") == kNowhere;
}

/// Cells between bars, where an empty one may be blank.
std::string boxed_cells(std::string_view text) {
    std::string cells;
    for (std::size_t bar = 0, next = 0; (next = text.find('|', bar + 1)) != kNowhere; bar = next) {
        const std::string_view box = trimmed(text.substr(bar + 1, next - bar - 1));
        if (box.size() > 1 || (box.size() == 1 && cell_of(box.front()) == '\0')) break;
        cells += box.empty() ? '-' : cell_of(box.front());
    }
    return cells;
}

/// Cells at even distances. Whatever stands further off, or is a longer word, is a remark.
std::string spaced_cells(std::string_view text) {
    const std::size_t pitch = skip_while(text, 1, is_gap);
    std::string cells;
    for (std::size_t at = 0; cell_of(char_at(text, at)) != '\0';) {
        if (pitch > 1 && is_alphanumeric(char_at(text, at + 1))) break;
        cells += cell_of(text[at]);
        const std::size_t next = skip_while(text, at + 1, is_gap);
        if (next - at != pitch && (pitch == 1 || cells.size() >= kBoardSide)) break;
        at = next;
    }
    return cells;
}

DiagramRow row_of(std::string_view line) {
    DiagramRow row;
    std::size_t start = line.starts_with('|') && is_digit(char_at(trimmed(line.substr(1)), 0))
                            ? skip_while(line, 0, is_gap)
                            : 0;
    if (char_at(line, start) >= '1' && char_at(line, start) <= '8') {
        row.label = line[start++] - '0';
    }
    const std::string_view text = trimmed(line.substr(start));
    if (text.starts_with('|')) row.cells = boxed_cells(text);
    if (row.cells.size() != kBoardSide) {
        row.cells = spaced_cells(text.substr(skip_while(text, 0, is_gap)));
    }
    return row;
}

/// A one-line board in groups of eight starts like a row, too.
bool starts_diagram(std::string_view line) {
    const auto cells = std::ranges::count_if(line, [](char c) { return cell_of(c) != '\0'; });
    return row_of(line).cells.size() == kBoardSide && cells < kSquareCount / 2;
}

/// Eight dashes are a top row only if the next line is eight joined cells too.
bool underlines_title(std::string_view line, TextSource& source) {
    line = trimmed(line);
    if (is_alphanumeric(line.front()) || line.find_first_not_of(line.front()) != kNowhere)
        return false;
    source.skip_blanks();
    const std::optional<TextLine> next = TextLine::following(source);
    return !next || row_of(next->text).cells.size() != kBoardSide ||
           trimmed(next->text).size() != kBoardSide;
}

/// Whether a row follows no further below the last one than the second does below the first.
bool goes_on(const std::vector<TextLine>& rows, const TextLine& next) {
    return starts_diagram(next.text) &&
           next.start.line - rows.back().start.line <= rows[1].start.line - rows[0].start.line;
}

/// Takes the lines that are meant as rows, damaged or not. Rows with no labels are taken past the
/// eighth, since there is then no telling which eight are meant.
void take_rows(TextSource& source, std::vector<TextLine>& lines) {
    while (lines.size() < kSquareCount) {
        if (lines.size() < kBoardSide) source.skip_blanks();
        std::optional<TextLine> line = TextLine::following(source);
        if (!line) return;
        const bool has_labels = lines.empty() || row_of(lines.front().text).label > 0;
        if (lines.size() >= kBoardSide && (has_labels || !goes_on(lines, *line))) return;
        if (!is_grid_line(line->text)) {
            const DiagramRow row = row_of(line->text);
            const bool is_next = has_labels && row.label == static_cast<int>(lines.size()) + 1;
            const bool is_like_row =
                row.cells.size() >= kBoardSide / 2 && row.cells.size() < kSquareCount / 4;
            if (!is_like_row && !is_next) return;
            lines.push_back(std::move(*line));
        }
        source.skip_line();
    }
}

/// The cells of a line that has nothing else but a row's number, however many they are.
std::string bare_cells(std::string_view line) {
    std::string cells;
    for (const char c : line.substr(skip_while(line, 0, is_digit))) {
        if (is_gap(c)) continue;
        if (cell_of(c) == '\0') return {};
        cells += cell_of(c);
    }
    return cells;
}

/// Takes the rows of a board of another size, which would otherwise pass for words or rules.
void refuse_other_size(const TextLine& first, TextSource& source) {
    constexpr std::size_t kSmallestSide = 4;
    constexpr std::size_t kLargestSide = 14;
    std::string cells = bare_cells(first.text);
    const std::size_t columns = cells.size();
    if (columns < kSmallestSide || columns > kLargestSide || columns == kBoardSide) return;
    while (cells.size() < columns * columns) {
        const std::optional<TextLine> line = TextLine::following(source);
        const std::string row = line ? bare_cells(line->text) : "";
        if (row.size() != columns) break;
        cells += row;
        source.skip_line();
    }
    if (cells.size() == columns || cells.find_first_not_of(cells.front()) == kNowhere) return;
    throw Refusal{first.start, fmt::format("a {}x{} board: only 8x8 is played", columns,
                                           cells.size() / columns)};
}

std::string cells_of_rows(const std::vector<TextLine>& lines) {
    std::array<std::string, kBoardSide> rows;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const DiagramRow row = row_of(lines[i].text);
        const std::size_t number = row.label > 0 ? row.label : i + 1;
        if (row.cells.size() != kBoardSide) {
            throw Refusal{lines[i].start,
                          fmt::format("row {} of the diagram has {} readable cells, not 8", number,
                                      row.cells.size())};
        }
        if (!rows[number - 1].empty()) {
            throw Refusal{lines[i].start, fmt::format("the diagram has row {} twice", number)};
        }
        rows[number - 1] = row.cells;
    }
    std::string cells;
    for (const std::string& row : rows) cells += row;
    return cells;
}

/// Takes what closes a diagram, and then a line that gives the side if none has yet.
std::optional<Colour> take_footer(TextSource& source, bool has_heading,
                                  std::optional<Colour> side) {
    while (const std::optional<TextLine> line = TextLine::following(source)) {
        const bool closes =
            is_grid_line(line->text) || (has_heading && !heading_of(line->text).empty());
        const std::optional<Colour> given = side ? std::nullopt : side_given_by(line->text);
        if (!closes && !given) break;
        if (given) side = given;
        source.skip_line();
    }
    return side;
}

std::string remark_on(const Position& position, int row) {
    const auto name = [&](Colour colour) { return title_of(position.rules(), colour); };
    const auto count = [&](Colour colour) {
        return fmt::format("   {} {:<5} {:2}", symbol_of(colour), name(colour),
                           position.discs(colour).count());
    };
    if (row == 1) return count(Colour::Black);
    if (row == 2) return count(Colour::White);
    if (row != 4) return {};
    if (position.is_over()) return "   The game is over";
    return "   " + name(position.side()) + (position.must_pass() ? " must pass" : " to move");
}

}  // namespace

std::optional<Record> read_diagram(const TextLine& line, TextSource& source,
                                   ReadingContext& context) {
    const std::string heading = heading_of(line.text);
    std::vector<TextLine> lines;
    if (starts_diagram(line.text)) {
        if (underlines_title(line.text, source)) return std::nullopt;
        lines.push_back(line);
    } else if (heading.empty() && !is_grid_line(line.text)) {
        refuse_other_size(line, source);
        return std::nullopt;
    }
    take_rows(source, lines);
    if (lines.empty()) return std::nullopt;

    context.is_message = true;
    std::optional<Colour> side = side_announced_in(line.text);
    for (const TextLine& row : lines) side = side ? side : side_announced_in(row.text);
    side = take_footer(source, !heading.empty(), side ? side : context.announced_side);
    if (!heading.empty() && heading != "abcdefgh" && !heading.starts_with("abcdefgha")) {
        throw Refusal{line.start, fmt::format("the diagram's columns are {}: only a to h on an 8x8 "
                                              "board is read",
                                              excerpt(heading))};
    }
    if (lines.size() > kBoardSide)
        throw Refusal{line.start, fmt::format("the diagram has {} rows, not 8", lines.size())};
    const std::string cells = cells_of_rows(lines);
    if (lines.size() != kBoardSide) {
        throw Refusal{line.start, fmt::format("the diagram has {} of its 8 rows", lines.size())};
    }
    return Record{.game =
                      Game{position_of_cells(cells, side.value_or(Colour::Black), context.rules)}};
}

std::string diagram_of(const Position& position) {
    const std::string cells = position.cells();
    const Bitboard legal = position.legal_squares();
    std::string text = "  a b c d e f g h\n";
    for (int row = 0; row < kBoardSide; ++row) {
        text += static_cast<char>('1' + row);
        for (int column = 0; column < kBoardSide; ++column) {
            const Square square = Square::at(column, row);
            text += ' ';
            text += legal.contains(square) ? '.' : cells[square.index()];
        }
        text += remark_on(position, row) + '\n';
    }
    return text;
}

}  // namespace outflank::formats
