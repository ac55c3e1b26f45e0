#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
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
    const std::string name = ply.move.is_pass() ? "--" : ply.move.name();
    return note.empty() ? name : name + " {" + note.substr(1) + '}';
}

}  // namespace

std::string pgn_of(const Record& record) {
    constexpr std::size_t kWidth = 79;
    std::string text;
    for (const Tag& tag : pgn_tags_of(record)) text += tag_line(tag);
    text += '\n';

    std::size_t line_start = text.size();
    const auto append = [&](const std::string& words) {
        if (text.size() > line_start) {
            const bool fits = text.size() - line_start + 1 + words.size() <= kWidth;
            text += fits ? ' ' : '\n';
            if (!fits) line_start = text.size();
        }
        text += words;
    };
    int count = 0;
    for (const Ply& ply : plies_of(record)) {
        append(count % 2 == 0 ? fmt::format("{}. {}", count / 2 + 1, move_text(ply))
                              : move_text(ply));
        ++count;
    }
    append(pgn_result_text(record.final_result()));
    return text + "\n\n";
}

}  // namespace outflank::formats
