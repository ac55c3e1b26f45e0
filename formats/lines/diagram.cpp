#include "formats/lines/diagram.hpp"

#include <map>

#include <fmt/format.h>

#include "formats/lines/alphabet.hpp"
#include "formats/lines/side.hpp"
#include "formats/record.hpp"

namespace outflank::formats {
namespace {

constexpr std::size_t kShortestRow = 4;
constexpr std::size_t kLongestRow = 14;
constexpr std::string_view kBars = "\t|,;";
/// Rows are pasted from mail and from programs, too.
constexpr CharacterSet kIsGap{kBars, " >[]\"'"};

struct DiagramRow {
    std::optional<int> label;
    /// Each a sign or a number.
    std::vector<std::string> cells;
    std::string remark;

    [[nodiscard]] std::string signs() const { return fmt::format("{}", fmt::join(cells, "")); }
    [[nodiscard]] bool has(std::string_view any) const {
        return signs().find_first_of(any) != kNowhere;
    }
};

/// The word that follows any gaps.
std::string_view word_after(std::string_view text, std::size_t& end) {
    const std::size_t start = skip_while(text, end, kIsGap);
    end = skip_while(text, start, [](char c) { return !kIsGap(c); });
    return text.substr(start, end - start);
}

bool is_cell(std::string_view word) {
    return word.size() == 1 ? is_sign(word[0]) || is_digit(word[0])
                            : word.size() == 2 && !word.starts_with('+') && to_integer(word);
}

/// The column letters that a line starts with, if it starts with five or more lone letters.
std::string heading_of(std::string_view line) {
    std::string letters;
    for (std::size_t end = 0;;) {
        const std::string_view word = word_after(line, end);
        if (word.size() != 1 || !is_alphanumeric(word[0])) break;
        letters += lower_case(word);
    }
    if (starts_with_word(line, "abcdefgh") || letters == "12345678" || letters == "01234567") {
        return "abcdefgh";
    }
    letters.resize(skip_while(letters, 0, [](char c) { return c >= 'a' && c < 'o'; }));
    return letters.size() >= 5 && is_one_of('a', letters) ? letters : "";
}

bool is_grid_line(std::string_view line) {
    if (trimmed(line) == "##########") return true;
    return skip_over(line, 0, "+-=| \t") == line.size() && trimmed(line).size() != kBoardSide &&
           (has_text(line, "+-") || has_text(line, "+=") || line.starts_with("|--"));
}

/// Cells with a bar, a tab or the like before each, where an empty one may be blank.
DiagramRow boxed_row(std::string_view text) {
    DiagramRow row;
    const char bar = text.front();
    while (text.starts_with(bar) && row.cells.size() < kBoardSide) {
        const std::size_t end = std::min(text.find(bar, 1), text.size());
        const std::string_view box = trimmed(text.substr(1, end - 1));
        if ((!box.empty() && !is_cell(box)) || (bar == '|' && end == text.size())) break;
        row.cells.emplace_back(box.empty() ? "-" : box);
        text.remove_prefix(end);
    }
    row.remark = text.substr(skip_while(text, 0, kIsGap));
    return row;
}

/// Cells that are joined, or at even distances. Whatever stands further off is a remark.
DiagramRow spaced_row(std::string_view text) {
    DiagramRow row;
    std::size_t end = 0;
    for (std::size_t pitch = 0; row.cells.size() <= kLongestRow;) {
        std::size_t next = end;
        const std::string_view word = word_after(text, next);
        const auto is_joined_cell = [](char c) { return is_sign(c) || c == '2'; };
        if (end == 0 && word.size() >= kShortestRow && std::ranges::all_of(word, is_joined_cell)) {
            for (const char sign : word.substr(0, kSquareCount)) row.cells.push_back({sign});
            end = next;
            break;
        }
        if (!is_cell(word) || (row.cells.size() >= kBoardSide && next - end != pitch)) break;
        row.cells.emplace_back(word);
        pitch = next - std::exchange(end, next);
    }
    row.remark = trimmed(text.substr(skip_while(text, end, kIsGap)));
    return row;
}

DiagramRow row_of(std::string_view text, bool has_label) {
    std::optional<int> label;
    if (has_label) {
        const std::size_t start = skip_while(text, 0, kIsGap);
        const std::size_t end = skip_while(text, start, is_digit);
        label = to_integer(text.substr(start, end - start));
        if (!label || end - start > 2) return {};
        text.remove_prefix(end + (is_one_of(char_at(text, end), ":)") ? 1 : 0));
    }
    DiagramRow row;
    const std::string_view framed = trimmed(text);
    const std::size_t bar = find_any(text, kBars);
    if (framed.size() == kBoardSide + 2 && is_one_of(framed[0], "#|") &&
        framed.ends_with(framed[0])) {
        std::string signs{framed.substr(1, kBoardSide)};
        std::ranges::replace(signs, ' ', '-');
        row = spaced_row(signs);
    } else if (bar != kNowhere) {
        const bool is_open = !trimmed(text.substr(0, bar)).empty() || (!label && text[bar] != '|');
        row = boxed_row(is_open ? text[bar] + std::string{text} : text.substr(bar));
    }
    const bool goes_on = is_sign(char_at(row.remark, 0)) && kIsGap(char_at(row.remark, 1));
    if (row.cells.size() != kBoardSide || (goes_on && !is_digit(row.remark[0])))
        row = spaced_row(text);
    // The label may stand at the right too.
    const std::string number = label ? std::to_string(*label) : "none";
    if (row.cells.size() == kBoardSide + 1 && row.cells.back() == number) row.cells.pop_back();
    if (row.remark == number || row.remark.starts_with(number + ' '))
        row.remark.erase(0, number.size());
    row.label = label;
    return row;
}

/// A number before the first row may be its label or, in a score sheet, its first cell.
DiagramRow first_row_of(std::string_view text) {
    DiagramRow row = row_of(text, true);
    const bool is_labelled = row.cells.size() == kBoardSide ||
                             (row.cells.size() >= kShortestRow && !row.has("0123456789") &&
                              (row.cells.size() != kBoardSide - 1 || row.label == 1));
    return is_labelled ? row : row_of(text, false);
}

/// A one-line board in groups of eight starts like a row, too.
bool is_like_row(const DiagramRow& row) {
    const auto further =
        std::ranges::count_if(row.remark, [](char c) { return is_sign(c) && !is_digit(c); });
    return row.cells.size() >= kShortestRow && row.cells.size() <= kLongestRow &&
           further < kSquareCount / 2 - kBoardSide;
}

/// The lines of a diagram, taken whole before any fault in them is refused.
class DiagramLines {
public:
    DiagramLines(const TextLine& first, TextSource& source) {
        add(first);
        for (;;) {
            if (rows_.size() < kBoardSide) source.skip_blanks();
            const std::optional<TextLine> line = source.following_line();
            if (!line || rows_.size() == kSquareCount || !add(*line)) return;
            source.skip_line();
        }
    }

    [[nodiscard]] Fields fields() && {
        const auto has_discs = [](const DiagramRow& row) { return row.has("XxOoWw"); };
        const bool is_whole = rows_.size() >= kBoardSide && rows_[0].cells.size() == kBoardSide;
        const bool is_one_word = rows_.size() == 1 && rows_[0].cells.size() != kBoardSide;
        if (rows_.empty() || is_one_word ||
            (!is_whole && !rows_[0].label && std::ranges::none_of(rows_, has_discs))) {
            return std::move(words_);
        }
        const Spot start{.line = words_[0].value.start.line};
        check_shape(words_[0].value.start);
        if (side_named(rows_.back().remark)) {
            words_.push_back({Role::Side, {rows_.back().remark, spots_.back()}});
        }
        std::ranges::stable_sort(rows_, {}, &DiagramRow::label);
        std::vector<std::string> cells;
        for (const DiagramRow& row : rows_)
            cells.insert(cells.end(), row.cells.begin(), row.cells.end());
        const std::string signs = fmt::format("{}", fmt::join(cells, ""));
        const bool is_sheet =
            std::ranges::any_of(cells,
                                [](const std::string& cell) { return to_integer(cell) > 2; }) ||
            (is_one_of('1', signs) && signs.find_first_of(kDiscLetters) != kNowhere);
        words_.push_back(refused_at(start, [&]() -> Field {
            if (is_sheet) return {Role::Moves, {moves_of_sheet(cells), start}};
            const bool is_numbers = signs.size() > kSquareCount || is_one_of('2', signs);
            return {Role::Board, {cells_of_signs(is_numbers ? "012" : signs), start}};
        }));
        return std::move(words_);
    }

private:
    /// False if the line is no part of the diagram.
    bool add(const TextLine& line) {
        TextLine words = line;
        if (const std::string heading = heading_of(line.text); !heading.empty()) {
            if (!rows_.empty() && (rows_.size() < kBoardSide || has_footer_)) return false;
            has_footer_ = !rows_.empty();
            if (!(heading + 'a').starts_with("abcdefgha")) odd_heading_ = heading;
        } else if (!is_grid_line(line.text)) {
            DiagramRow row = rows_.empty() ? first_row_of(line.text)
                                           : row_of(line.text, rows_[0].label.has_value());
            if (!goes_on_with(row, line)) return false;
            words.text = row.remark;
            rows_.push_back(std::move(row));
            spots_.push_back(line.start);
        }
        words_.push_back({Role::Words, words});
        add_stated_side(words, words_);
        return true;
    }

    /// Rows with no labels are taken past the eighth, since there is then no telling which are
    /// meant.
    [[nodiscard]] bool goes_on_with(const DiagramRow& row, const TextLine& line) {
        if (rows_.empty()) first_size_ = trimmed(line.text).size();
        if (rows_.empty() || has_footer_) return is_like_row(row) && !has_footer_;
        const DiagramRow& first = rows_[0];
        if (rows_.size() >= kBoardSide) {
            const std::int64_t step = spots_[1].line - spots_[0].line;
            return is_like_row(row) && (!first.label || row.label > kBoardSide) &&
                   row.cells.size() == first.cells.size() &&
                   line.start.line - spots_.back().line <= step;
        }
        // Dashes under a title are a top row only if the next line is as long.
        const std::string signs = first.signs();
        const bool is_underline = rows_.size() == 1 && !first.label &&
                                  first_size_ == signs.size() && !is_alphanumeric(signs[0]) &&
                                  signs.find_first_not_of(signs[0]) == kNowhere;
        if (is_underline)
            return is_like_row(row) && row.cells.size() == signs.size() &&
                   char_at(line.text, 1) != ' ';
        return is_like_row(row) ||
               (!row.cells.empty() && row.label == static_cast<int>(rows_.size()) + 1);
    }

    void check_shape(Spot start) const {
        const std::size_t columns = rows_[0].cells.size();
        const auto is_as_long = [&](const DiagramRow& row) { return row.cells.size() == columns; };
        if (columns != kBoardSide && std::ranges::all_of(rows_, is_as_long)) {
            refuse_at(start, "a {}x{} board: only 8x8 is played", columns, rows_.size());
        }
        if (!odd_heading_.empty()) {
            refuse_at(start, "the diagram's columns are {}, not a to h", excerpt(odd_heading_));
        }
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const DiagramRow& row = rows_[i];
            const DiagramRow beside = first_row_of(trimmed(row.remark));
            const int number = row.label.value_or(i + 1);
            if (beside.cells.size() >= kBoardSide && beside.has("XxBbOoWw*")) {
                refuse_at(spots_[i], "a second diagram stands beside the first: put it below");
            }
            if (row.cells.size() != kBoardSide) {
                refuse_at(spots_[i], "row {} of the diagram has {} readable cells, not 8", number,
                          row.cells.size());
            }
            if (row.label && std::ranges::count(rows_, row.label, &DiagramRow::label) > 1) {
                refuse_at(spots_[i], "the diagram has row {} twice", number);
            }
        }
        if (rows_.size() != kBoardSide) {
            refuse_at(start, "the diagram has {} rows, not 8", rows_.size());
        }
    }

    static std::string moves_of_sheet(const std::vector<std::string>& cells) {
        std::map<int, Square> by_number;
        for (const Square square : kAllSquares) {
            const std::string& cell = cells[square.index()];
            const int number = to_integer(cell).value_or(0);
            if (number == 0 && is_one_of(cell[0], kDiscLetters) && !kCentre.contains(square)) {
                refuse("the grid has both move numbers and discs outside the centre");
            }
            if (number != 0 && !by_number.emplace(number, square).second) {
                refuse("the score sheet has move {} twice", number);
            }
        }
        std::string moves;
        for (int due = 1; const auto& [number, square] : by_number) {
            if (number != due) refuse("the score sheet lacks move {}", due);
            moves += square.name();
            ++due;
        }
        return moves;
    }

    std::vector<DiagramRow> rows_;
    std::vector<Spot> spots_;
    Fields words_;
    std::string odd_heading_;
    std::size_t first_size_ = 0;
    bool has_footer_ = false;
};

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

bool may_start_diagram(std::string_view line) {
    if (!heading_of(line).empty() || is_grid_line(line)) return true;
    std::size_t end = 0;
    if (word_after(line, end).size() > 2 * kLongestRow) return false;
    const DiagramRow row = first_row_of(line);
    const bool is_bare = row.remark.empty() && !row.has("0123456789");
    return is_like_row(row) && (row.cells.size() == kBoardSide || is_bare);
}

Fields take_diagram(const TextLine& first, TextSource& source) {
    return DiagramLines{first, source}.fields();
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
