// A board on one line, in any alphabet, with the side to move and then answers (OBF) or moves.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/context.hpp"
#include "formats/lines/line.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// From 64 of `X`, `O` and `-`.
[[nodiscard]] Position position_of_cells(std::string_view cells, Colour side, Rules rules);

/// From a field that holds a board, its side and no more, as GGF's `BO` does. Throws `Error`.
[[nodiscard]] Position parse_board_field(std::string_view text, Rules rules);

/// Reads the board in a line that has been taken from the source, and what belongs to it in the
/// next lines. Nothing if the line has no board. Throws `Refusal`.
[[nodiscard]] std::optional<Record> read_board_line(const TextLine& line, TextSource& source,
                                                    ReadingContext& context);

/// "<cells> X"
[[nodiscard]] std::string board_line(const Position& position);

/// "<cells> X; G8:+18; H1:+12;" and a line break.
[[nodiscard]] std::string obf_line(const Position& position, std::span<const Answer> answers = {});

}  // namespace outflank::formats
