#include "engine/game.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

#include <fmt/core.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "base/text.hpp"
#include "bindings/python/native/rows.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "player/opening_names.hpp"

namespace outflank::python {
namespace {

/// An integer of any kind, NumPy's too.
nb::int_ integer_in(nb::handle number) {
    PyObject* const integer = PyNumber_Index(number.ptr());
    if (integer == nullptr) throw nb::python_error{};
    return nb::steal<nb::int_>(integer);
}

Move move_in(nb::handle move) {
    if (nb::isinstance<nb::str>(move)) {
        const std::string_view name = text_in(nb::borrow<nb::str>(move));
        if (const std::optional<Square> square = Square::parse(name)) return *square;
        if (const std::optional<Move> named = formats::move_named(trimmed(name))) return *named;
        throw Error{excerpt(name) + " is not a move"};
    }
    std::int64_t number = 0;
    if (!nb::try_cast(integer_in(move), number)) throw Error{"the number is too large for a move"};
    return move_numbered(number);
}

Bitboard bitboard_in(nb::handle number) {
    std::uint64_t bits = 0;
    if (!nb::try_cast(integer_in(number), bits)) throw Error{"a bitboard is from 0 to 2**64 - 1"};
    return Bitboard{bits};
}

Colour colour_in(const nb::str& side) {
    const std::string_view symbol = text_in(side);
    if (symbol == "X") return Colour::Black;
    if (symbol == "O") return Colour::White;
    throw Error{excerpt(symbol) + " is not a side to move: write X or O"};
}

Game game_in(const std::optional<nb::str>& text, const std::optional<nb::str>& rules_name) {
    const Rules rules = rules_name ? rules_in(*rules_name) : Rules::Othello;
    if (!text || trimmed(text_in(*text)).empty()) return Game{Position{rules}};
    return formats::parse_record(text_in(*text), rules).game;
}

Game game_on(nb::handle mover, nb::handle opponent, const nb::str& side, const nb::str& rules) {
    return Game{
        position_on({bitboard_in(mover), bitboard_in(opponent)}, rules_in(rules), colour_in(side))};
}

void play_given(Game& game, nb::handle given) {
    const Move move = move_in(given);
    // The referee lets a GUI pass after the end.
    if (move.is_pass() && game.position().is_over()) throw Error{"the game is over"};
    formats::play_recorded(game, move);
}

/// By Python's own generator, which the user seeds and a fork reseeds.
nb::str random_move(const Game& game) {
    static const nb::handle fraction =
        nb::object{nb::module_::import_("random").attr("random")}.release();
    Bitboard squares = game.position().legal_squares();
    if (squares.none()) {
        if (game.position().is_over()) throw Error{"the game is over"};
        return to_python(Move::pass());
    }
    const int count = squares.count();
    const auto drawn = static_cast<int>(nb::cast<double>(fraction()) * count);
    for (int left = std::min(drawn, count - 1); left > 0; --left) squares = squares.without_first();
    return to_python(Move{squares.first()});
}

nb::str take_back(Game& game) {
    if (game.history().empty()) throw Error{"there is no move to take back"};
    const Move move = game.history().back().move;
    game.undo();
    return to_python(move);
}

std::pair<int, int> disc_counts(const Game& game) {
    return {game.position().discs(Colour::Black).count(),
            game.position().discs(Colour::White).count()};
}

int black_margin(const Game& game) {
    if (const std::optional<Outcome> outcome = game.outcome()) return outcome->black_margin.count();
    const auto [black, white] = disc_counts(game);
    return black - white;
}

std::optional<nb::str> winner_of(const Game& game) {
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome || !outcome->winner()) return std::nullopt;
    return to_python(*outcome->winner());
}

nb::str written_as(const Game& game, std::string_view format_name) {
    const auto writer = formats::Writer::create(formats::text_format_named(format_name));
    const std::string text = writer->add({.game = game});
    return to_python(text + writer->finish());
}

nb::str rules_name_of(const Game& game) {
    return to_python(rule_set(game.position().rules()).name);
}

/// The rules, the start as a line of text, and who played what.
using PickledGame = std::tuple<nb::str, nb::str, std::vector<std::pair<nb::str, nb::str>>>;

PickledGame pickled(const Game& game) {
    std::vector<std::pair<nb::str, nb::str>> steps;
    for (const Game::Step& step : game.history()) {
        steps.emplace_back(to_python(step.colour), to_python(step.move));
    }
    return {rules_name_of(game), to_python(formats::board_line(game.start())), std::move(steps)};
}

Game unpickled(const PickledGame& state) {
    const auto& [rules, start, steps] = state;
    Game game{formats::parse_board_field(text_in(start), rules_in(rules))};
    for (const auto& [side, move] : steps) {
        formats::play_recorded(game, move_in(move), colour_in(side));
    }
    return game;
}

void bind_position_of(nb::class_<Game>& type) {
    type.def_prop_ro("rules", rules_name_of, "othello, reversi or cascade.")
        .def_prop_ro(
            "board", [](const Game& game) { return to_python(game.position().cells()); },
            "64 of X, O and -, from a1 to h8.")
        .def_prop_ro(
            "side", [](const Game& game) { return to_python(game.position().side()); },
            "X or O: whose turn it is, even if that side must pass.")
        .def_prop_ro(
            "position",
            [](const Game& game) { return to_python(formats::board_line(game.position())); },
            "The board and the side, as a text that Game and the command line read.")
        .def_prop_ro(
            "bitboards",
            [](const Game& game) {
                const Board board = game.position().board();
                return std::pair{board.mover.bits(), board.opponent.bits()};
            },
            "The mover's discs and the opponent's. Bit 0 is a1.")
        .def_prop_ro("discs", disc_counts, "How many X and O have.")
        .def_prop_ro("empties", [](const Game& game) { return game.position().empties(); })
        .def_prop_ro("is_over", [](const Game& game) { return game.position().is_over(); })
        .def_prop_ro("margin", black_margin,
                     "Black's lead in discs. At the end the winner gets the empty squares.")
        .def_prop_ro("winner", winner_of, "X or O. None before the end, and for a draw.");
}

void bind_history_of(nb::class_<Game>& type) {
    type.def(
            "legal_moves", [](const Game& game) { return names_of(game.position().legal_moves()); },
            "From a1 to h8. A blocked side has ['pass'], and a finished game none.")
        .def(
            "play", play_given,
            nb::sig("def play(self, move: str | typing.SupportsIndex, /) -> None"),
            "Plays a name such as 'f5', or a number from 0 for a1 to 64 for a pass.\n\n"
            "A forced pass may be left out. An illegal move raises ValueError and changes nothing.")
        .def("random_move", random_move, "One of the legal moves. random.seed() fixes which.")
        .def("undo", take_back, "Takes back the last move, and returns it.")
        .def_prop_ro(
            "moves", [](const Game& game) { return names_of(game.moves()); },
            "Those that were played, with the passes.")
        .def_prop_ro(
            "opening", [](const Game& game) { return to_python(opening_name_of(game)); },
            "Its name; empty if it has none.");
}

void bind_value_of(nb::class_<Game>& type) {
    const auto copy = [](const Game& game) { return game; };
    type.def("copy", copy, "With the history.")
        .def("__copy__", copy)
        .def("__deepcopy__", [](const Game& game, nb::handle /*memo*/) { return game; })
        .def(
            "__eq__", [](const Game& a, const Game& b) { return a.position() == b.position(); },
            nb::is_operator(), nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def("__hash__",
             [](const Game& game) {
                 // Python indexes by the low bits, and the board's hash is best in its high ones.
                 return (game.position().board().hash() >> 8) + symbol_of(game.position().side());
             })
        .def("__getstate__", pickled)
        .def("__setstate__",
             [](Game& game, const PickledGame& state) { new (&game) Game{unpickled(state)}; });
}

void bind_texts_of(nb::class_<Game>& type) {
    type.def(
            "to_text",
            [](const Game& game, const nb::str& name) { return written_as(game, text_in(name)); },
            nb::arg("format"), "As transcript, obf, ggf, pgn, sgf, json or svg.")
        .def("_repr_svg_", [](const Game& game) { return written_as(game, "svg"); })
        .def("__str__",
             [](const Game& game) { return to_python(formats::diagram_of(game.position())); })
        .def("__repr__", [](const Game& game) {
            return to_python(fmt::format("Game('{}', rules='{}')",
                                         formats::board_line(game.position()),
                                         rule_set(game.position().rules()).name));
        });
}

}  // namespace

void bind_game(nb::module_& module) {
    nb::class_<Game> type{module, "Game",
                          "A position and the moves that led to it.\n\n"
                          "Games are equal, and hash alike, if their board, side and rules are. "
                          "Use a copy as a key, since a move changes the hash."};
    type.def(
            "__init__",
            [](Game* game, const std::optional<nb::str>& text,
               const std::optional<nb::str>& rules) { new (game) Game{game_in(text, rules)}; },
            nb::arg("text") = nb::none(), nb::arg("rules") = nb::none(),
            "From any text that the command line reads; with none, the start.\n\n"
            "`rules` are for a text that names none, and are othello by default.")
        .def_static("from_bitboards", game_on, nb::arg("mover"), nb::arg("opponent"),
                    nb::arg("side") = "X", nb::arg("rules") = "othello",
                    nb::sig("def from_bitboards(mover: typing.SupportsIndex, "
                            "opponent: typing.SupportsIndex, side: str = 'X', "
                            "rules: str = 'othello') -> Game"),
                    "From a row of a batch.");
    bind_position_of(type);
    bind_history_of(type);
    bind_value_of(type);
    bind_texts_of(type);
}

}  // namespace outflank::python
