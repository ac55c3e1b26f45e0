#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/pgn_tags.hpp"

namespace outflank::formats {
namespace {

std::string tag_line(const Tag& tag) {
    std::string line = '[' + tag.name + " \"";
    for (const char c : printable(tag.value)) {
        if (c == '"' || c == '\\') line += '\\';
        line += c;
    }
    return line + "\"]\n";
}

/// A comment has no escapes, so what would end it or pass for a command is changed.
std::string comment_text(std::string_view comment) {
    std::string text = printable(comment);
    std::ranges::replace(text, '}', ')');
    std::ranges::replace(text, '{', '(');
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == '%' && text[i - 1] == '[') text[i - 1] = '(';
    }
    return text;
}

std::string move_text(const Ply& ply) {
    std::string note;
    if (const std::optional<double> value = ply.note.evaluation) {
        note += fmt::format(" [%eval {}]",
                            decimal_text(ply.colour == Colour::Black ? *value : -*value));
    }
    if (ply.note.time) note += fmt::format(" [%emt {}]", decimal_text(ply.note.time->count()));
    if (!ply.note.comment.empty()) note += ' ' + comment_text(ply.note.comment);
    std::string name = ply.move.is_pass() ? "--" : ply.move.name();
    for (const Mark mark : ply.note.marks) {
        const std::string sign = text_of(mark);
        const bool is_joined = name.size() == 2 && !sign.starts_with('$');
        name += is_joined ? sign : fmt::format(" ${}", static_cast<int>(mark));
    }
    return note.empty() ? name : name + " {" + note.substr(1) + '}';
}

/// Adds the pieces between which a line may break. `count` plies come before these.
void append_movetext(std::span<const Ply> plies, int count, std::vector<std::string>& pieces) {
    bool is_interrupted = true;
    for (const Ply& ply : plies) {
        std::string number = fmt::format("{}{} ", count / 2 + 1, count % 2 == 0 ? "." : "...");
        if (count % 2 == 1 && !is_interrupted) number.clear();
        pieces.push_back(number + move_text(ply));
        for (const Variation& line : ply.note.variations) {
            const std::size_t first = pieces.size();
            append_movetext(line, count, pieces);
            pieces[first].insert(0, 1, '(');
            pieces.back() += ')';
        }
        is_interrupted = !ply.note.variations.empty();
        ++count;
    }
}

}  // namespace

std::string pgn_of(const Record& record) {
    constexpr std::size_t kWidth = 79;
    std::string text;
    for (const Tag& tag : pgn_tags_of(record)) text += tag_line(tag);
    text += '\n';

    std::vector<std::string> pieces;
    append_movetext(plies_of(record), 0, pieces);
    pieces.push_back(pgn_result_text(record.final_result()));
    std::size_t line_start = text.size();
    for (const std::string& piece : pieces) {
        if (text.size() > line_start) {
            const bool fits = text.size() - line_start + 1 + piece.size() <= kWidth;
            text += fits ? ' ' : '\n';
            if (!fits) line_start = text.size();
        }
        text += piece;
    }
    return text + "\n\n";
}

}  // namespace outflank::formats
