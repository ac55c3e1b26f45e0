// The calls on arrays that need only the rules.
#include <algorithm>

#include <fmt/core.h>

#include "base/random.hpp"
#include "bindings/python/native/rows.hpp"
#include "engine/symmetry.hpp"

namespace outflank::python {
namespace {

using Word = std::uint64_t;
using Planes = GivenArray<std::uint8_t, 2, kBoardSide, kBoardSide>;

/// An array in which `fill` sets each row, from that row's number and position.
template <typename Element, std::size_t... Inner, typename Fill>
NewArray<Element> from_each_board(const Boards& boards, const Options& options, const Fill& fill) {
    const std::size_t rows = boards.shape(0);
    const Settings settings = settings_for_rows(options, rows);
    const Rules rules = settings.rules_or_default();
    NewArray<Element> filled = new_array<Element>(rows, Inner...);
    Element* const elements = filled.data();
    for_each_block(rows, settings.searcher.threads, [&](RowBlock block) {
        for_rows_in(block, [&](std::size_t row) {
            fill(elements + (row * ... * Inner), row, position_in(boards, row, rules));
        });
    });
    return filled;
}

/// For a value that depends on the position alone.
template <typename Element, typename Value>
auto value_of_each(Value value) {
    return [value](const Boards& boards, const Options& options) {
        return from_each_board<Element>(boards, options,
                                        [value](Element* out, auto, const Position& position) {
                                            *out = static_cast<Element>(value(position));
                                        });
    };
}

void store_board(Word* out, Board board) {
    out[0] = board.mover.bits();
    out[1] = board.opponent.bits();
}

Position after_number(const Position& position, std::int64_t number) {
    if (number == kNoMoveNumber && position.is_over()) return position.after(Move::pass());
    const Move move = move_numbered(number);
    const Bitboard legal = position.legal_squares();
    if (move.is_pass() ? legal.none() : legal.contains(move.square())) return position.after(move);
    if (move.is_pass()) throw Error{"the mover has a move and may not pass"};
    throw Error{fmt::format("{} is illegal", move.name())};
}

NewArray<Word> play_each(const Boards& boards, const GivenArray<std::int64_t>& moves,
                         const Options& options) {
    if (moves.shape(0) != boards.shape(0)) {
        throw Error{fmt::format("row {}: there are {} boards and {} moves",
                                std::min(moves.shape(0), boards.shape(0)), boards.shape(0),
                                moves.shape(0))};
    }
    return from_each_board<Word, 2>(
        boards, options, [&](Word* out, std::size_t row, const Position& position) {
            store_board(out, after_number(position, moves.data()[row]).board());
        });
}

NewArray<std::int8_t> random_moves(const Boards& boards, Word seed, const Options& options) {
    return from_each_board<std::int8_t>(
        boards, options, [seed](std::int8_t* out, std::size_t row, const Position& position) {
            const Bitboard legal = position.legal_squares();
            if (legal.any()) {
                *out = static_cast<std::int8_t>(Random{seed, row}.pick(legal).index());
            } else {
                *out = static_cast<std::int8_t>(position.must_pass() ? kPassNumber : kNoMoveNumber);
            }
        });
}

Discs margin_after_playout(Position position, Random random) {
    const Colour mover = position.side();
    for (int passes = 0; passes < 2;) {
        const Bitboard legal = position.legal_squares();
        passes = legal.any() ? 0 : passes + 1;
        position = position.after(legal.any() ? Move{random.pick(legal)} : Move::pass());
    }
    return Board{position.discs(mover), position.discs(opposite(mover))}.final_margin();
}

NewArray<std::int8_t> playouts(const Boards& boards, Word seed, const Options& options) {
    return from_each_board<std::int8_t>(
        boards, options, [seed](std::int8_t* out, std::size_t row, const Position& position) {
            *out =
                static_cast<std::int8_t>(margin_after_playout(position, Random{seed, row}).count());
        });
}

NewArray<Word> images_of_each(const Boards& boards, const Options& options) {
    return from_each_board<Word, kSymmetries.size(), 2>(
        boards, options, [](Word* out, auto, const Position& position) {
            for (const Symmetry symmetry : kSymmetries) {
                store_board(out, symmetry(position.board()));
                out += 2;
            }
        });
}

NewArray<Word> canonical_of_each(const Boards& boards, const Options& options) {
    return from_each_board<Word, 2>(boards, options, [](Word* out, auto, const Position& position) {
        store_board(out, canonical(position.board()));
    });
}

NewArray<std::uint8_t> to_planes(const Boards& boards, const Options& options) {
    return from_each_board<std::uint8_t, 2, kBoardSide, kBoardSide>(
        boards, options, [](std::uint8_t* out, auto, const Position& position) {
            std::fill_n(out, 2 * kSquareCount, 0);
            for (const Square square : position.board().mover) out[square.index()] = 1;
            for (const Square square : position.board().opponent) {
                out[kSquareCount + square.index()] = 1;
            }
        });
}

Bitboard discs_in_plane(const std::uint8_t* cells) {
    Word bits = 0;
    unsigned all = 0;
    for (int index = 0; index < kSquareCount; ++index) {
        bits |= Word{cells[index]} << index;
        all |= cells[index];
    }
    if (all > 1) throw Error{"a plane holds only 0 and 1"};
    return Bitboard{bits};
}

NewArray<Word> from_planes(const Planes& planes, const Options& options) {
    const std::size_t rows = planes.shape(0);
    NewArray<Word> boards = new_array<Word>(rows, 2);
    for_each_block(rows, settings_for_rows(options, rows).searcher.threads, [&](RowBlock block) {
        for_rows_in(block, [&](std::size_t row) {
            const std::uint8_t* const cells = planes.data() + row * 2 * kSquareCount;
            const Board board{discs_in_plane(cells), discs_in_plane(cells + kSquareCount)};
            store_board(boards.data() + 2 * row, position_on(board, Rules::Othello).board());
        });
    });
    return boards;
}

}  // namespace

void bind_boards(nb::module_& module) {
    module
        .def("legal_moves", value_of_each<Word>([](const Position& position) {
                 return position.legal_squares().bits();
             }))
        .def("is_over",
             value_of_each<bool>([](const Position& position) { return position.is_over(); }))
        .def("margin", value_of_each<std::int8_t>([](const Position& position) {
                 const Board board = position.board();
                 return position.is_over() ? board.final_margin().count()
                                           : board.mover.count() - board.opponent.count();
             }))
        .def("play", play_each)
        .def("random_moves", random_moves)
        .def("playouts", playouts)
        .def("symmetries", images_of_each)
        .def("canonical", canonical_of_each)
        .def("to_planes", to_planes)
        .def("from_planes", from_planes);
}

}  // namespace outflank::python
