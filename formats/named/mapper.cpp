#include "formats/named/mapper.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "formats/fields.hpp"
#include "formats/lines/answers.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/one_line.hpp"
#include "formats/lines/side.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/named/plies.hpp"

namespace outflank::formats {
namespace {

[[noreturn]] void refuse_field(const Field& field, std::string_view cause) {
    const std::string name = field.name.empty() ? "" : " under " + excerpt(field.name);
    refuse_at(field.value.start, "{}{} {}", excerpt(trimmed(field.value.text)), name, cause);
}

std::optional<Colour> side_in(const Field& field) {
    if (field.role != Role::Side && field.role != Role::Player) return std::nullopt;
    const std::optional<Colour> named = side_named(field.value.text);
    return named ? named : side_stated_in(field.value.text);
}

bool may_name_side(const Field& field) {
    const std::string name = lower_case(field.name);
    const std::string value = lower_case(trimmed(field.value.text));
    if (field.role == Role::Side) return !value.empty();
    if (field.role != Role::Player && field.role != Role::Comment && field.role < Role::Unknown)
        return false;
    const auto is_in_name = [&](std::string_view part) { return has_text(name, part); };
    return singles_out_a_colour(value) ||
           (is_listed(value, "true false yes no -1 0 1 2") &&
            std::ranges::any_of(
                split_at_any("side turn play colo black_to white_to tomove to_move", " "),
                is_in_name));
}

/// Black only if nothing so much as hints at a side.
Colour side_to_move(const Fields& fields) {
    for (const Role role : {Role::Side, Role::Player}) {
        for (const Field& field : fields) {
            const std::optional<Colour> side = field.role == role ? side_in(field) : std::nullopt;
            if (side) return *side;
        }
    }
    if (const auto hint = std::ranges::find_if(fields, may_name_side); hint != fields.end()) {
        refuse_field(*hint, "may be about the side to move: write X or O after the board");
    }
    return Colour::Black;
}

Rules rules_in(const Fields& fields, Rules rules) {
    for (const Field& field : fields) {
        const std::string_view value = trimmed(field.value.text);
        if (value.empty() || (field.role != Role::Rules && field.role != Role::Size)) continue;
        refused_at(field.value.start, [&] {
            if (field.role == Role::Rules) rules = parse_rules(value);
            if (starts_with_word(value, "anti")) refuse_anti_game();
            require_usual_size(to_integer(value.substr(0, value.find('x'))).value_or(kBoardSide));
        });
    }
    return rules;
}

Position position_in(const Fields& fields, Rules default_rules) {
    const Rules rules = rules_in(fields, default_rules);
    const Field* const field = find_field(fields, Role::Board);
    if (field == nullptr) return Position{rules};
    const WrittenBoard board =
        refused_at(field->value.start, [&] { return WrittenBoard::in_field(field->value.text); });
    return board.position(board.side ? *board.side : side_to_move(fields), rules);
}

/// Plays the moves of a field and of the lines that carry it on.
Record played_from(const Position& start, const Field& moves, const Fields& fields) {
    Record record{.game = Game{start}};
    record.comment = play_moves(moves.value, record.game);
    if (!record.comment.empty() && record.game.history().empty()) {
        const std::string_view kind = play_in(record.comment);
        refuse_field(moves, kind.empty() ? "is not a move: squares go from a1 to h8"
                                         : fmt::format("is not squares, but {}", kind));
    }
    for (const Field& field : fields) {
        if (field.role == Role::MoreMoves) record.comment = play_moves(field.value, record.game);
    }
    if (!record.comment.empty() && !is_one_of(record.comment.front(), "#%")) {
        require_all_used({{Role::Words, {record.comment, moves.value.start}}}, nullptr);
    }
    return record;
}

bool passes_through(const Game& game, std::string_view text) {
    const std::string cells = WrittenBoard::at(text.substr(find_board(text))).cells;
    return game.position().cells() == cells ||
           std::ranges::any_of(game.history(), [&](const Game::Step& step) {
               return step.before.cells() == cells;
           });
}

/// A board beside moves is where they start or, if the first is on it already, where they lead.
Record play_of(const Fields& fields, Rules rules) {
    const Field* const board = find_field(fields, Role::Board);
    const Field* const moves = find_moves_field(fields);
    if (moves == nullptr) return {.game = Game{position_in(fields, rules)}};

    const Position usual{rules_in(fields, rules)};
    if (board == nullptr) return played_from(usual, *moves, fields);
    const std::string cells = refused_at(
        board->value.start, [&] { return WrittenBoard::in_field(board->value.text).cells; });
    const MoveRun run{moves->value.text, 0};
    const bool is_behind = !run.items.empty() && !run.items[0].move.is_pass() &&
                           cells[run.items[0].move.square().index()] != '-' &&
                           usual.legal_squares().contains(run.items[0].move.square());
    if (is_behind) {
        Record record = played_from(usual, *moves, fields);
        if (record.game.position().cells() == cells) return record;
    }
    if (moves->role == Role::Line) {
        refuse_field(*moves, R"(may be moves to play from the board: call them "moves" or "pv")");
    }
    return played_from(position_in(fields, rules), *moves, fields);
}

/// The member of a record that a field fills as it stands.
std::string* text_for(Role role, Record& record) {
    if (role == Role::Black) return &record.players.black;
    if (role == Role::White) return &record.players.white;
    if (role == Role::Event) return &record.event;
    if (role == Role::Site) return &record.site;
    return role == Role::Comment ? &record.comment : nullptr;
}

std::string id_of(const std::string& text) {
    const bool is_number = std::to_string(to_integer(text).value_or(0)) == text;
    return is_number ? text : Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// False if the text is no result.
bool keep_result(std::string_view text, Record& record) {
    try {
        if (!record.result) set_any_result(record, text);
        return true;
    } catch (const RecordFault&) {
        return false;
    }
}

/// False if the record has no place for it but a tag.
bool keep_fact(const Field& field, const Fields& fields, Record& record) {
    if (field.role >= Role::Ply) return field.role < Role::Aside;
    const std::string& value = field.value.text;
    const bool is_first = &field == find_field(fields, field.role);
    if (std::string* const text = text_for(field.role, record)) {
        if (is_first || field.role == Role::Comment) append_part(*text, " ", value);
        return is_first || field.role == Role::Comment;
    }
    switch (field.role) {
        case Role::Answers: read_answers(field.value, record); return true;
        case Role::Date:
            if (is_first) set_date(record, value);
            return true;
        case Role::Id:
            if (is_first) record.id = id_of(value);
            return is_first;
        case Role::Result:
            // With no name it cannot be a tag, so it has to be a result.
            if (field.name.empty() && !record.result) set_any_result(record, value);
            return keep_result(value, record);
        case Role::BlackDiscs:
        case Role::WhiteDiscs: {
            const Field* const black = find_field(fields, Role::BlackDiscs);
            const Field* const white = find_field(fields, Role::WhiteDiscs);
            // Beside a board they count its discs.
            return black != nullptr && white != nullptr && !record.game.history().empty() &&
                   keep_result(black->value.text + '-' + white->value.text, record);
        }
        case Role::Size: return lower_case(field.name) != "variant";
        case Role::Line: return &field == find_moves_field(fields);
        default:
            return field.name.empty() || field.role <= Role::MoreMoves ||
                   field.role == Role::Rules || side_in(field);
    }
}

void require_side(const Field& field, Colour side, const Record* record, bool may_be_at_start) {
    if (record == nullptr) refuse_field(field, "is given as the side to move, but of no board");
    const Position& last = record->game.position();
    if (side == last.side() || (may_be_at_start && side == record->game.start().side())) return;
    if (!record->game.history().empty() && last.legal_squares().none()) return;
    refuse_field(field, "is given as the side to move, but the record has the other");
}

/// Whether a field's role says what to make of any board or moves in it.
bool is_read(const Field& field, const Fields& fields, bool has_record) {
    if (field.role <= Role::Moves) return &field == find_field(fields, field.role);
    if (field.role == Role::Comment && field.name.empty())
        return is_one_of(field.value.text[0], "#%");
    if (field.role == Role::Comment || field.role == Role::Aside) return has_record;
    return field.role < Role::Unknown;
}

/// Whether a further named board or move list is only a tag, or says again what the game does.
bool adds_nothing(const Field& field, const Fields& fields, const Game& game) {
    if (field.name.empty()) return false;
    const bool is_board = find_board(field.value.text) != kNowhere;
    if (field.role == Role::Unknown &&
        find_field(fields, is_board ? Role::Board : Role::Moves) != nullptr)
        return true;
    return refused_at(field.value.start, [&] {
        if (is_board) return passes_through(game, field.value.text);
        Game again{game.start()};
        return field.role == Role::Moves && play_moves(field.value, again).empty() &&
               again.position() == game.position();
    });
}

}  // namespace

std::optional<Position> start_of(const Fields& fields, Rules default_rules) {
    try {
        return position_in(fields, default_rules);
    } catch (const RecordFault&) {
        return std::nullopt;
    }
}

void require_all_used(const Fields& fields, const Record* record) {
    const bool may_be_at_start = find_field(fields, Role::Board) != nullptr || !has_play(fields);
    for (const Field& field : fields) {
        const std::string& text = field.value.text;
        if (const std::optional<Colour> side = side_in(field); side && field.role == Role::Side) {
            require_side(field, *side, record, may_be_at_start);
        }
        if (text.empty() || is_read(field, fields, record != nullptr)) continue;
        std::string_view kind = play_in(text);
        if (kind.empty() && (field.role <= Role::Moves || find_joined_squares(text, 2) == 0))
            kind = "moves";
        if (kind.empty() || (record != nullptr && adds_nothing(field, fields, record->game)))
            continue;
        refuse_field(field, fmt::format("looks like {}, and is not read", kind));
    }
}

Record record_of(const Fields& fields, Rules default_rules) {
    Record record = play_of(fields, default_rules);
    play_plies(fields, record);
    require_all_used(fields, &record);
    for (const Field& field : fields) {
        refused_at(field.value.start, [&] {
            if (field.value.text.empty() || keep_fact(field, fields, record)) return;
            if (!field.name.empty()) record.set_tag(tag_name(field.name), field.value.text);
        });
    }
    return record;
}

}  // namespace outflank::formats
