// Text, moves and settings on their way between Python and the engine.
#pragma once

#include <span>
#include <string_view>

#include "bindings/python/native/bindings.hpp"
#include "player/settings.hpp"

namespace outflank::python {

/// As a number, a move is its square's index or one of these.
inline constexpr int kPassNumber = kSquareCount;
inline constexpr int kNoMoveNumber = -1;
inline constexpr int kMoveNumbers = kPassNumber + 1;

[[nodiscard]] inline int number_of(Move move) {
    return move.is_pass() ? kPassNumber : move.square().index();
}
/// Throws `Error`.
[[nodiscard]] Move move_numbered(std::int64_t number);

/// The text lasts as long as the object. Raises `UnicodeError` for half a character.
[[nodiscard]] std::string_view text_in(const nb::str& text);
/// Of a file's name or an option's value. Throws `Error` for a null byte, where the system would
/// cut the name short.
[[nodiscard]] std::string_view argument_in(const nb::bytes& bytes);

/// Takes any bytes, since a message may quote a file's name.
[[nodiscard]] nb::str to_python(std::string_view text);
[[nodiscard]] nb::str to_python(Move move);
[[nodiscard]] nb::str to_python(Colour colour);

using Names = nb::typed<nb::list, nb::str>;
[[nodiscard]] Names names_of(std::span<const Move> moves);

/// Settings by their names in the table, with their values as the command line has them.
using Options = nb::typed<nb::dict, nb::str, nb::bytes>;

/// These throw an `Error` that names the option.
[[nodiscard]] Rules rules_in(const nb::str& name);
[[nodiscard]] Settings settings_in(const Options& options, Settings defaults = {});

}  // namespace outflank::python
