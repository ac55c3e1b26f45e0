#include "formats/games/sgf.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/lines/side.hpp"
#include "formats/lines/transcript.hpp"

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

/// "f5", or "fe" with a letter for the row too.
Square parse_point(std::string_view text) {
    std::string name{trimmed(text)};
    if (name.size() == 2 && is_letter(name[1])) {
        name[1] = static_cast<char>(to_lower(name[1]) - 'a' + '1');
    }
    if (const std::optional<Square> square = Square::parse(name)) return *square;
    throw Error{fmt::format("{} is not a square", excerpt(text))};
}

/// One point, or the rectangle between two.
Bitboard parse_points(std::string_view text) {
    if (trimmed(text).empty()) return kNoSquares;
    const std::size_t colon = text.find(':');
    const Square first = parse_point(text.substr(0, colon));
    const Square last = colon == kNowhere ? first : parse_point(text.substr(colon + 1));
    const auto between = [](int value, int one, int other) {
        return value >= std::min(one, other) && value <= std::max(one, other);
    };
    Bitboard points = kNoSquares;
    for (const Square square : kAllSquares) {
        if (between(square.row(), first.row(), last.row()) &&
            between(square.column(), first.column(), last.column())) {
            points |= Bitboard::of(square);
        }
    }
    return points;
}

Move parse_sgf_move(std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    if (lower.empty() || lower == "tt") return Move::pass();
    const std::optional<Move> move = move_named(lower);
    return move ? *move : parse_point(text);
}

bool is_sgf_move(const Property& property) {
    return property.name == "B" || property.name == "W";
}

bool is_set_up(const Property& property) {
    return property.name == "AB" || property.name == "AW" || property.name == "AE";
}

/// GoGui letters the rows from the bottom.
void turn_rows_over(PropertyList& list) {
    for (Property& property : list.properties) {
        if (!is_sgf_move(property) && !is_set_up(property)) continue;
        for (std::size_t row = 1; row < property.value.size(); row += 3) {
            char& letter = property.value[row];
            const bool is_point = to_lower(property.value[row - 1]) <= 'h';
            if (is_point && letter >= 'a' && letter <= 'h')
                letter = static_cast<char>('a' + 'h' - letter);
        }
    }
    for (PropertyList& variation : list.variations) turn_rows_over(variation);
}

Rules rules_of_sgf(const PropertyList& list, Rules rules) {
    list.for_each([](const Property& property) {
        if (property.name != "GM" || to_integer(property.value) == 2) return;
        throw Error{to_integer(property.value) == 1
                        ? "the game is Go (GM[1]), not Othello (GM[2])"
                        : fmt::format("the game is GM[{}], not Othello (GM[2])", property.value)};
    });
    list.for_each([&](const Property& property) {
        if (property.name == "RU") rules = parse_rules(property.value);
        if (property.name != "SZ" || trimmed(property.value) == "8:8") return;
        const std::optional<int> size = to_integer(property.value);
        if (!size)
            throw Error{
                fmt::format("a board of size {}: only 8x8 is played", excerpt(property.value))};
        require_usual_size(*size);
    });
    return rules;
}

Position start_of_sgf(const PropertyList& list, Rules rules) {
    ByColour<Bitboard> discs = rule_set(rules).start;
    if (list.find("AB") != nullptr || list.find("AW") != nullptr) discs = {kNoSquares, kNoSquares};
    std::optional<Colour> side;
    std::optional<Colour> first_mover;
    list.for_each([&](const Property& property) {
        if (is_sgf_move(property) && !first_mover) first_mover = side_named(property.name);
        if (property.name == "PL" && !first_mover && !side) {
            side = side_named(trimmed(property.value));
            if (!side) throw Error{fmt::format("{} is not B or W", excerpt(property.value))};
        }
        if (!is_set_up(property)) return;
        if (first_mover) throw Error{"discs are set up after the first move"};
        const Bitboard points = parse_points(property.value);
        discs = {discs.black & ~points, discs.white & ~points};
        if (property.name == "AB") discs.black |= points;
        if (property.name == "AW") discs.white |= points;
    });
    return {rules, discs, side.value_or(first_mover.value_or(rule_set(rules).first_player))};
}

std::optional<Mark> mark_of_sgf(const Property& property) {
    if (property.name == "NG") return mark_named('$' + property.value);
    for (const MarkProperty& known : kSgfMarks) {
        if (known.name == property.name && (known.value != "2" || property.value == "2")) {
            return known.mark;
        }
    }
    return std::nullopt;
}

/// `V` is good for Black when positive. `MT` is our own, for the seconds that the move took, and so
/// is `NG`, for a mark that SGF lacks.
void read_move_property(const Property& property, Record& record) {
    if (record.game.history().empty()) return;
    if (const auto mark = mark_of_sgf(property)) record.last_note().marks.push_back(*mark);
    const std::optional<double> number = to_number(property.value);
    if (!number) return;
    if (property.name == "V") {
        const bool by_black = record.game.history().back().colour == Colour::Black;
        record.last_note().evaluation = by_black ? *number : -*number;
    }
    if (property.name == "MT") record.last_note().time = Seconds{*number};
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
        const auto* const own = std::ranges::find(kSgfMarks, marks.front(), &MarkProperty::mark);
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

void read_sgf_line(const PropertyList& list, Record& record) {
    std::vector<std::size_t> steps_before;
    list.for_each([&](const Property& property) {
        const Position& position = record.game.position();
        steps_before.push_back(record.game.history().size());
        if (property.name == "PL") {
            const bool hands_over = side_named(property.value) == opposite(position.side());
            if (hands_over && position.must_pass()) play_recorded(record.game, Move::pass());
        } else if (is_sgf_move(property)) {
            play_recorded(record.game, parse_sgf_move(property.value), side_named(property.name));
        } else if (property.name == "C") {
            record.add_comment(property.value);
        } else if (property.name == "RE") {
            set_result(record, property.value);
        } else if (record.game.history().empty() || property.name == "PB" ||
                   property.name == "PW") {
            read_game_property(property, kSgfTags, record);
        } else {
            read_move_property(property, record);
        }
    });
    steps_before.push_back(record.game.history().size());
    for (const PropertyList& variation : list.variations) {
        const std::size_t step = steps_before[variation.fork];
        Record branch = branch_at(record, step);
        read_sgf_line(variation, branch);
        add_variation(record, step, branch);
    }
}

}  // namespace

Record read_sgf(PropertyList list, Rules default_rules) {
    const Property* const program = list.find("AP");
    if (program != nullptr && starts_with_word(program->value, "gogui")) turn_rows_over(list);
    Record record{.game = Game{start_of_sgf(list, rules_of_sgf(list, default_rules))}};
    read_sgf_line(list, record);
    return record;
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
