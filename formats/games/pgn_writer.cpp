#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/games/pgn.hpp"

namespace outflank::formats {
namespace {

std::string fen_of(const Position& position) {
    std::string fen;
    for (int row = kBoardSide - 1; row >= 0; --row) {
        for (int column = 0; column < kBoardSide; ++column) {
            if (const std::optional<Colour> disc = position.disc_at(Square::at(column, row))) {
                fen += *disc == Colour::Black ? 'p' : 'P';
            } else if (column > 0 && is_digit(fen.back())) {
                ++fen.back();
            } else {
                fen += '1';
            }
        }
        fen += row > 0 ? '/' : ' ';
    }
    return fen + (position.side() == Colour::Black ? "b - - 0 1" : "w - - 0 1");
}

std::string pgn_result_text(const std::optional<GameResult>& result) {
    if (!result) return "*";
    if (!result->winner) return "32-32";
    if (!result->black_margin) return result->winner == Colour::Black ? "1-0" : "0-1";
    const int margin = result->black_margin->count();
    return fmt::format("{}-{}", (kSquareCount + margin) / 2, (kSquareCount - margin) / 2);
}

std::vector<Tag> pgn_tags_of(const Record& record) {
    const auto known = [](std::string_view text) { return std::string{text.empty() ? "?" : text}; };
    constexpr std::string_view kUnknownDate = "????.??.??";
    std::string date = record.date.empty() ? std::string{kUnknownDate} : record.date;
    if (const std::optional<std::string> dotted = dotted_date(record)) {
        date = *dotted + std::string{kUnknownDate.substr(dotted->size())};
    }
    std::vector<Tag> tags{{"Event", known(record.event)},
                          {"Site", known(record.site)},
                          {"Date", date},
                          {"Round", known(record.tag(tags::kRound))},
                          {"Black", known(record.players.black)},
                          {"White", known(record.players.white)},
                          {"Result", pgn_result_text(record.final_result())}};
    const Position& start = record.game.start();
    if (start.rules() != Rules::Othello) {
        tags.push_back({"Rules", std::string{rule_set(start.rules()).name}});
    }
    if (!record.has_usual_start()) tags.push_back({"FEN", fen_of(start)});
    for (const Tag& tag : record.tags) {
        const std::string name = tag_name(tag.name);
        if (name == tags::kRound) continue;
        const bool has_meaning = role_of_pgn_tag({name, tag.value}) != Role::Aside;
        tags.push_back({has_meaning ? "Tag" + name : name, tag.value});
    }
    // A tag has no room for a line break.
    if (!record.comment.empty() && !has_text(record.comment, "\n"))
        tags.push_back({"Comment", record.comment});
    return tags;
}

std::string tag_line(const Tag& tag) {
    std::string line = '[' + tag.name + " \"";
    for (const char c : printable(tag.value)) {
        if (c == '"' || c == '\\') line += '\\';
        line += c;
    }
    return line + "\"]\n";
}

/// A comment has no escapes, so what would end it or pass for a command or a tag is changed.
std::string comment_text(std::string_view comment) {
    std::string text = printable_lines(comment);
    std::ranges::replace(text, '}', ')');
    std::ranges::replace(text, '{', '(');
    for (std::size_t i = 1; i < text.size(); ++i) {
        if (text[i] == '%' && text[i - 1] == '[') text[i - 1] = '(';
        if (text[i - 1] == '\n' && starts_pgn_tag(std::string_view{text}.substr(i))) text[i] = '(';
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
    if (has_text(record.comment, "\n")) pieces.push_back('{' + comment_text(record.comment) + '}');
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
