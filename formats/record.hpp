// What every reader yields and every writer takes. All text in it is UTF-8, and may be anything.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/clock.hpp"
#include "engine/game.hpp"
#include "formats/place.hpp"

namespace outflank::formats {

/// A numeric annotation glyph, as PGN numbers them. Any other number is one too.
enum class Mark : std::uint8_t { Good = 1, Mistake, Brilliant, Blunder, Interesting, Dubious };

struct Ply;
/// One move or more.
using Variation = std::vector<Ply>;

struct MoveNote {
    /// In discs, for the side that made the move.
    std::optional<double> evaluation;
    std::optional<Seconds> time;
    std::string comment;
    std::vector<Mark> marks;
    /// What could have been played in place of the move.
    std::vector<Variation> variations;

    bool operator==(const MoveNote&) const = default;
};

/// One turn of a game in which the colours strictly alternate.
struct Ply {
    Colour colour;
    Move move;
    MoveNote note;

    bool operator==(const Ply&) const = default;
};

/// A result as a file states it, which for a game lost on time is not the board's.
struct GameResult {
    /// Nothing for a draw.
    std::optional<Colour> winner;
    /// Without any komi. Nothing if only the winner is known.
    std::optional<Discs> black_margin;

    [[nodiscard]] static GameResult by_margin(Discs black_margin);

    /// 1 if Black won, -1 if White did, and 0 for a draw.
    [[nodiscard]] int black_sign() const {
        return winner == Colour::Black ? 1 : -static_cast<int>(winner.has_value());
    }
    bool operator==(const GameResult&) const = default;
};

/// A move's exact score for the side to move, as a problem file states it.
struct Answer {
    Move move;
    Discs score;

    bool operator==(const Answer&) const = default;
};

/// Any other fact about a game. Names are letters, digits and `_`, as in PGN.
struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// The tags that some format has a field of its own for.
namespace tags {
inline constexpr std::string_view kTime = "Time";
inline constexpr std::string_view kRound = "Round";
inline constexpr std::string_view kTimeControl = "TimeControl";
inline constexpr std::string_view kKomi = "Komi";
inline constexpr ByColour<std::string_view> kRating{"BlackElo", "WhiteElo"};
/// Black's margin under perfect play from the game's position with so many empties.
inline constexpr std::string_view kPerfectScore = "PerfectScore";
inline constexpr std::string_view kPerfectEmpties = "PerfectEmpties";
/// Why the game stopped: one of the three values below, or any other words.
inline constexpr std::string_view kTermination = "Termination";
inline constexpr std::string_view kResigned = "resignation";
inline constexpr std::string_view kOutOfTime = "time forfeit";
inline constexpr std::string_view kForfeited = "forfeit";
}  // namespace tags

/// The numbers that a WTHOR game's names have in the database; 0 for a name that is not known.
struct WthorNumbers {
    std::uint16_t event = 0;
    ByColour<std::uint16_t> players;
};

/// A game, or a position: a game of no moves. It stands for `game.position()`.
///
/// It is also a tree. `game` is the main line and `comment` is about its start. Each move's note
/// has a comment and the lines that replace the move, whose plies have notes in turn. `plies_of`
/// gives the whole tree; to build one, `play_recorded` and `annotate` each ply of the main line.
/// PGN, SGF and JSON keep it, and the other formats take the main line.
struct Record {
    Game game{Position{}};
    /// By step of the game's history. It may be shorter.
    std::vector<MoveNote> notes;
    ByColour<std::string> players;
    std::string event;
    std::string site;
    /// "2024-03-11", "2024-03" or "2024"; a date in an unknown form stays as it was written.
    std::string date;
    std::optional<GameResult> result;
    std::vector<Tag> tags;
    std::string comment;
    /// For `game.position()`, in the file's order.
    std::vector<Answer> answers;
    /// What the input calls it, as JSON text: `17` or `"p1"`. Empty if it has no id.
    std::string id;
    Place place;
    WthorNumbers wthor_numbers;

    /// Attaches a note to the step that was played last.
    void annotate(MoveNote note);
    /// That step's note. There must be a step.
    [[nodiscard]] MoveNote& last_note();
    /// Adds to that step's comment or, before any move, to the game's.
    void add_comment(std::string_view text);

    /// Empty if there is no such tag.
    [[nodiscard]] std::string_view tag(std::string_view name) const;
    /// Replaces any earlier value. An empty value is not stored.
    void set_tag(std::string_view name, std::string_view value);

    /// The stated result, or else the board's if the game is over.
    [[nodiscard]] std::optional<GameResult> final_result() const;
    [[nodiscard]] bool has_usual_start() const;
};

/// Nothing until the game is over.
[[nodiscard]] std::optional<GameResult> result_on_board(const Game& game);

/// A colour's name with a capital: "Black", or "Blue" in cascade.
[[nodiscard]] std::string title_of(Rules rules, Colour colour);

/// `Game::moves()`, with the colours and the notes.
[[nodiscard]] std::vector<Ply> plies_of(const Record& record);

/// The position that a game went through with so many empty squares, after any pass that was
/// forced there. Nothing if the game starts later or stops earlier.
[[nodiscard]] std::optional<Position> position_with_empties(const Game& game, int empties);

/// Plays a move that a file holds. Throws an `Error` that names its number, its square and why it
/// is illegal. Without a colour it goes to whichever side can move.
void play_recorded(Game& game, Move move, std::optional<Colour> colour = std::nullopt);

}  // namespace outflank::formats
