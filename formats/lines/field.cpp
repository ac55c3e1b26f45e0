#include "formats/lines/field.hpp"

#include "base/unicode.hpp"
#include "formats/lines/move_run.hpp"
#include "formats/lines/side.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

struct Synonyms {
    Role role;
    std::string_view names;
};

constexpr std::array<Synonyms, 18> kSynonyms{{
    {Role::Board,
     "board position start pos fen obf cells state setup boardstate boardstring boardstr "
     "startboard startposition startpos startfen initialboard initialposition 盤面 局面"},
    {Role::Moves,
     "moves transcript kifu movelist movesequence movehistory gamemoves plies coups 棋譜"},
    {Role::Line, "line sequence seq opening game record history"},
    {Role::Move, "move square"},
    {Role::Side,
     "side turn tomove toplay sidetomove stm mover playertomove colortomove colourtomove "
     "currentplayer nextplayer activeplayer startside startcolor trait 手番"},
    {Role::Player, "player color colour next"},
    {Role::Black, "black blackplayer blackname playerblack pb noir schwarz 黒"},
    {Role::White, "white whiteplayer whitename playerwhite pw blanc weiß 白"},
    {Role::BlackDiscs, "blackdiscs blackdisks blackscore"},
    {Role::WhiteDiscs, "whitediscs whitedisks whitescore"},
    {Role::Event, "event tournament"},
    {Role::Site, "site place"},
    {Role::Date, "date year"},
    {Role::Result, "result"},
    {Role::Comment, "comment comments note notes memo"},
    {Role::Id, "id gameid positionid problemid puzzleid"},
    {Role::Rules, "rules"},
    {Role::Size, "size boardsize variant"},
}};

/// Any name that has one of these in it.
constexpr std::string_view kAsides =
    "best pv answer solution variation continuation legal valid possible hint policy eval winner "
    "loser nextboard nextstate weights checksum";

}  // namespace

void ScannedGame::add(Role role, std::string value, Spot spot, std::string name) {
    if (fault_) return;
    fields_.push_back({role, {std::move(value), spot}, std::move(name)});
    if (fields_.size() > kMostParts) {
        fail(spot, fmt::format("the game has more than the limit of {} parts", kMostParts));
    }
}

void ScannedGame::fail(Spot spot, const std::string& cause) {
    if (!fault_) fault_.emplace(spot, cause);
}

Fields& ScannedGame::fields() {
    if (fault_) throw RecordFault{*fault_};
    return fields_;
}

Role role_named(std::string_view name) {
    std::string key = lower_case(as_typed(name));
    std::erase_if(key, [](char c) { return is_ascii(c) && !is_alphanumeric(c); });
    for (const Synonyms& synonyms : kSynonyms) {
        if (is_listed(key, synonyms.names)) return synonyms.role;
    }
    const auto is_in_key = [&](std::string_view part) { return has_text(key, part); };
    return std::ranges::any_of(split_at_any(kAsides, " "), is_in_key) ? Role::Aside : Role::Unknown;
}

Field named_field(std::string_view name, TextLine value) {
    Field field{role_named(name), std::move(value), std::string{trimmed(name)}};
    if (field.role > Role::Player) return field;
    std::string typed = as_typed(trimmed(field.value.text));
    const MoveRun run{typed, 0};
    const bool is_line = run.squares > 1;
    const bool is_number_or_time = is_digit(char_at(typed, 0)) && typed.size() < kSquareCount / 2 &&
                                   typed.find_first_of("/x") == kNowhere;
    if (field.role == Role::Board && is_line) field.role = Role::Line;
    if ((field.role == Role::Board && is_number_or_time) ||
        (field.role == Role::Line && !is_line) || (field.role == Role::Move && run.items.empty()) ||
        (field.role == Role::Moves && typed.size() <= 3 && to_integer(typed))) {
        field.role = Role::Unknown;
    } else {
        field.value.text = std::move(typed);
    }
    return field;
}

void append_fields(Fields& fields, Fields more) {
    std::ranges::move(more, std::back_inserter(fields));
}

const Field* find_field(const Fields& fields, Role role) {
    const auto found = std::ranges::find_if(fields, [role](const Field& field) {
        return field.role == role && !field.value.text.empty();
    });
    return found == fields.end() ? nullptr : &*found;
}

const Field* find_moves_field(const Fields& fields) {
    const Field* const moves = find_field(fields, Role::Moves);
    return moves != nullptr ? moves : find_field(fields, Role::Line);
}

bool has_play(const Fields& fields) {
    return find_field(fields, Role::Board) != nullptr || find_moves_field(fields) != nullptr;
}

void add_stated_side(const TextLine& words, Fields& fields) {
    const std::optional<Colour> side = side_stated_in(words.text);
    if (!side) return;
    const std::size_t comment = std::min(find_any(words.text, "%#"), words.text.find("//"));
    const bool is_in_comment = !side_stated_in(words.from(0).substr(0, comment));
    fields.push_back({is_in_comment ? Role::Player : Role::Side,
                      {*side == Colour::Black ? "Black" : "White", words.start}});
}

}  // namespace outflank::formats
