// A record as it was written: its parts, each with the role that its name or its place gives it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/source/text_source.hpp"

namespace outflank::formats {

enum class Role : std::uint8_t {
    Board,
    Moves,
    MoreMoves,  ///< The next line of them.
    Line,       ///< Moves under a name that may mean something else, such as "opening".
    Move,       ///< One move, in a table that has a row for each.
    Side,
    Player,  ///< The side to move if it is a colour and nothing else names one.
    Answers,
    Black,
    White,
    BlackDiscs,
    WhiteDiscs,
    Event,
    Site,
    Date,
    Result,
    Comment,
    Id,
    Rules,
    Size,
    // The parts of an annotated game, which count in their order.
    Ply,   ///< One move, by the colour that the name gives, if any.
    Turn,  ///< A pass if one is forced, unless the value is the mover's colour.
    Note,
    Evaluation,  ///< For the mover.
    BlackEvaluation,
    Time,
    Mark,
    SideLine,  ///< Opens a line in place of the last move.
    Branch,    ///< The first carries the line on, and the others are in place of that one.
    Close,
    Aside,    ///< A tag that is known not to be the game, whatever it holds: "best_move".
    Unknown,  ///< A tag, unless it looks like a board, a side or moves that the record lacks.
    Words     ///< Likewise, but not kept.
};

struct Field {
    Role role;
    TextLine value;
    /// Empty unless it had one in the input.
    std::string name;
};

using Fields = std::vector<Field>;

/// For a scanner that goes on to the end of a game whatever it finds, so the next can be read.
class ScannedGame {
public:
    void add(Role role, std::string value, Spot spot, std::string name = {});
    void fail(Spot spot, const std::string& cause);
    [[nodiscard]] bool has_failed() const { return fault_.has_value(); }
    /// Throws the first fault.
    [[nodiscard]] Fields& fields();

private:
    Fields fields_;
    std::optional<RecordFault> fault_;
};

/// By the table of synonyms, in any case and with any punctuation.
[[nodiscard]] Role role_named(std::string_view name);
/// The value has a say too: a number under "moves" is a count.
[[nodiscard]] Field named_field(std::string_view name, TextLine value);

void append_fields(Fields& fields, Fields more);

/// The first of a role that is not empty; null if there is none.
[[nodiscard]] const Field* find_field(const Fields& fields, Role role);
/// Under the best name.
[[nodiscard]] const Field* find_moves_field(const Fields& fields);
/// Whether there is a board or a move list, so that the fields are a record.
[[nodiscard]] bool has_play(const Fields& fields);

/// Adds the side to move if the words state it. A comment's word counts only if nothing else does.
void add_stated_side(const TextLine& words, Fields& fields);

}  // namespace outflank::formats
