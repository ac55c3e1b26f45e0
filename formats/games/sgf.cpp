#include "formats/games/sgf.hpp"

#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/side.hpp"

namespace outflank::formats {
namespace {

constexpr std::array<TagAlias, 5> kSgfTags{{{"BR", tags::kRating.black},
                                            {"WR", tags::kRating.white},
                                            {"RO", tags::kRound},
                                            {"TM", "SgfTimeControl"},
                                            {"KM", tags::kKomi}}};

struct MarkProperty {
    Mark mark;
    std::string_view name;
    std::string_view value;
};

constexpr std::array<MarkProperty, 6> kSgfMarks{{{Mark::Brilliant, "TE", "2"},
                                                 {Mark::Good, "TE", "1"},
                                                 {Mark::Blunder, "BM", "2"},
                                                 {Mark::Mistake, "BM", "1"},
                                                 {Mark::Interesting, "IT", ""},
                                                 {Mark::Dubious, "DO", ""}}};

/// Turns "fe" into "f5". GoGui letters the rows from the bottom.
std::string with_numbered_rows(std::string_view points, bool is_from_bottom) {
    std::string text = lower_case(trimmed(points));
    for (std::size_t i = 1; i < text.size(); i += 3) {
        const int row = text[i] - 'a';
        if (!Square::exists(text[i - 1] - 'a', row)) continue;
        text[i] = static_cast<char>(is_from_bottom ? '8' - row : '1' + row);
    }
    return text;
}

/// One point, or the rectangle between two.
Bitboard parse_points(std::string_view text) {
    if (text.empty()) return kNoSquares;
    const std::optional<Square> first = Square::parse(text.substr(0, text.find(':')));
    const std::optional<Square> last = Square::parse(text.substr(text.find(':') + 1));
    if (!first || !last) refuse("{} is not a square", excerpt(text));
    const auto [top, bottom] = std::minmax({first->row(), last->row()});
    const auto [left, right] = std::minmax({first->column(), last->column()});
    Bitboard points = kNoSquares;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column)
            points |= Bitboard::of(Square::at(column, row));
    }
    return points;
}

bool is_sgf_move(const Field& property) {
    return property.name == "B" || property.name == "W";
}

bool is_set_up(const Field& property) {
    return property.name == "AB" || property.name == "AW" || property.name == "AE";
}

/// Refuses any other game, and returns the rules.
Rules rules_of_sgf(const Field& property, Rules rules) {
    const std::string& value = property.value.text;
    if (property.name == "GM" && to_integer(value) != 2) {
        refuse("the game is {}, not Othello (GM[2])",
               to_integer(value) == 1 ? "Go (GM[1])" : "GM[" + value + ']');
    }
    if (property.name == "SZ" && trimmed(value) != "8:8") {
        if (!to_integer(value)) refuse("a board of size {}: only 8x8 is played", excerpt(value));
        require_usual_size(to_integer(value).value_or(0));
    }
    return property.name == "RU" ? parse_rules(value) : rules;
}

Position start_of_sgf(const Fields& properties, Rules rules) {
    ByColour<Bitboard> discs = rule_set(rules).start;
    if (find_property(properties, "AB") != nullptr || find_property(properties, "AW") != nullptr)
        discs = {kNoSquares, kNoSquares};
    std::optional<Colour> side;
    bool has_begun = false;
    for (const Field& property : properties) {
        const auto& [value, spot] = property.value;
        if (!has_begun && !side && (is_sgf_move(property) || property.name == "PL")) {
            side = side_named(property.name == "PL" ? value : property.name);
            if (!side) refuse_at(spot, "{} is not B or W", excerpt(value));
        }
        has_begun = has_begun || is_sgf_move(property) || property.role == Role::Close;
        if (!is_set_up(property)) continue;
        if (has_begun) refuse_at(spot, "discs are set up after the first move, or in a variation");
        const Bitboard points = refused_at(spot, [&] { return parse_points(property.value.text); });
        discs = {discs.black & ~points, discs.white & ~points};
        if (property.name == "AB") discs.black |= points;
        if (property.name == "AW") discs.white |= points;
    }
    return {rules, discs, side.value_or(rule_set(rules).first_player)};
}

/// `MT` is our own, for the seconds that the move took, and so is `NG`, for a mark that SGF lacks.
void give_sgf_role(Field& property, bool has_moved) {
    std::string& value = property.value.text;
    if (is_sgf_move(property) && (value.empty() || value == "tt")) value = "pass";
    if (property.name == "PL") property.role = Role::Turn;
    if (property.name == "V") property.role = Role::BlackEvaluation;
    if (property.name == "MT") property.role = Role::Time;
    if (property.name == "NG" && has_moved) property = {Role::Mark, {'$' + value}};
    if (property.name == "RE") property = {Role::Result, property.value};
    for (const MarkProperty& known : kSgfMarks) {
        if (has_moved && known.name == property.name && (known.value != "2" || value == "2"))
            property = {Role::Mark, {text_of(known.mark)}};
    }
    give_role(property, kSgfTags);
    if (has_moved && property.role == Role::Aside) value.clear();
}

void append_sgf_start(std::string& text, const Position& start) {
    for (const Colour colour : {Colour::Black, Colour::White}) {
        text += colour == Colour::Black ? "AB" : "AW";
        for (const Square square : start.discs(colour)) text += '[' + square.name() + ']';
        if (start.discs(colour).none()) text += "[]";
    }
    text += start.side() == Colour::Black ? "PL[B]" : "PL[W]";
}

void append_sgf_result(std::string& text, const Record& record) {
    const std::optional<GameResult> result = record.final_result();
    if (!result) return;
    std::string value = result_text(*result);
    if (value.ends_with('+')) {
        const std::string_view termination = record.tag(tags::kTermination);
        if (termination == tags::kResigned) value += 'R';
        if (termination == tags::kOutOfTime) value += 'T';
        if (termination == tags::kForfeited) value += 'F';
    }
    append_property(text, "RE", value);
}

void append_sgf_move(std::string& text, const Ply& ply) {
    const bool by_black = ply.colour == Colour::Black;
    if (ply.move.is_pass()) {
        text += by_black ? ";PL[W]" : ";PL[B]";
    } else {
        text += fmt::format(";{}[{}]", by_black ? 'B' : 'W', ply.move.name());
    }
    if (const std::optional<double> value = ply.note.evaluation) {
        append_property(text, "V", decimal_text(by_black ? *value : -*value));
    }
    if (ply.note.time) append_property(text, "MT", decimal_text(ply.note.time->count()));
    // SGF allows a move one mark, and a node each property once.
    std::span<const Mark> marks = ply.note.marks;
    if (!marks.empty()) {
        const auto own = std::ranges::find(kSgfMarks, marks.front(), &MarkProperty::mark);
        if (own != kSgfMarks.end()) text += fmt::format("{}[{}]", own->name, own->value);
        if (own != kSgfMarks.end()) marks = marks.subspan(1);
    }
    if (!marks.empty()) text += "NG";
    for (const Mark mark : marks) text += fmt::format("[{}]", static_cast<int>(mark));
    append_property(text, "C", ply.note.comment);
}

/// Edax and Quarry have no move for a pass. So it is left out or, where it has to be there, hands
/// over the turn.
void append_sgf_line(std::string& text, std::span<const Ply> plies) {
    for (const Ply& ply : plies) {
        if (!ply.note.variations.empty()) text += '(';
        const bool is_implied =
            ply.move.is_pass() && ply.note == MoveNote{} && &ply != &plies.back();
        if (!is_implied) append_sgf_move(text, ply);
    }
    for (; !plies.empty(); plies = plies.first(plies.size() - 1)) {
        const Ply& ply = plies.back();
        if (!ply.note.variations.empty()) text += ')';
        for (const Variation& line : ply.note.variations) {
            append_sgf_line(text += '(', line);
            text += ')';
        }
    }
}

}  // namespace

Record read_sgf(Fields properties, Rules rules) {
    const Field* const program = find_property(properties, "AP");
    const bool is_gogui = program != nullptr && starts_with_word(program->value.text, "gogui");
    for (Field& property : properties) {
        rules = refused_at(property.value.start, [&] { return rules_of_sgf(property, rules); });
        if (is_sgf_move(property) || is_set_up(property))
            property.value.text = with_numbered_rows(property.value.text, is_gogui);
    }
    const Field start{Role::Board, {board_line(start_of_sgf(properties, rules))}};
    for (bool has_moved = false; Field & property : properties) {
        give_sgf_role(property, has_moved);
        has_moved = has_moved || property.role == Role::Ply;
    }
    properties.insert(properties.begin(), start);
    return record_of(properties, rules);
}

std::string sgf_of(const Record& record) {
    const Position& start = record.game.start();
    std::string text = "(;FF[4]GM[2]CA[UTF-8]SZ[8]";
    if (start.rules() != Rules::Othello) append_property(text, "RU", rule_set(start.rules()).name);
    append_property(text, "EV", record.event);
    append_property(text, "PC", record.site);
    append_property(text, "DT", record.date);
    append_property(text, "PB", record.players.black);
    append_property(text, "PW", record.players.white);
    append_sgf_result(text, record);
    for (const Tag& tag : record.tags) {
        const auto [name, value] = property_for(tag, kSgfTags);
        append_property(text, name, value);
    }
    append_property(text, "GC", record.comment);
    append_sgf_start(text, start);
    append_sgf_line(text, plies_of(record));
    return text + ')';
}

}  // namespace outflank::formats
