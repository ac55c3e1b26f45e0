// A board on one line, in any alphabet or as Edax's FEN, and the side to move after it.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/record.hpp"

namespace outflank::formats {

struct WrittenBoard {
    /// 64 of `X`, `O` and `-`.
    std::string cells;
    std::optional<Colour> side;
    std::size_t end = 0;

    /// From the start of a text. Throws `Error`.
    [[nodiscard]] static WrittenBoard at(std::string_view text);
    /// From a field that holds a board, its side and no more, as GGF's `BO` does. Throws `Error`.
    [[nodiscard]] static WrittenBoard in_field(std::string_view text);

    [[nodiscard]] Position position(Colour mover, Rules rules) const;
};

/// Where something starts that is meant to be a board, however damaged; or `kNowhere`.
[[nodiscard]] std::size_t find_board(std::string_view text);

/// With Black to move unless the field names a side. Throws `Error`.
[[nodiscard]] Position parse_board_field(std::string_view text, Rules rules);

/// "<cells> X"
[[nodiscard]] std::string board_line(const Position& position);

/// "<cells> X; G8:+18; H1:+12;" and a line break.
[[nodiscard]] std::string obf_line(const Position& position, std::span<const Answer> answers = {});

}  // namespace outflank::formats
