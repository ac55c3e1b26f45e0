#pragma once

#include "formats/parsing.hpp"

namespace outflank::formats {

inline constexpr std::string_view kDiscLetters = "XxBbOoWw";
inline constexpr std::string_view kEmptySigns = "-._+";
inline constexpr CharacterSet kSigns{kEmptySigns, kDiscLetters, "*#@01"};

/// Whether it is a cell in some alphabet.
[[nodiscard]] constexpr bool is_sign(char c) {
    return kSigns(c);
}

/// Turns a whole board's signs into `X`, `O` and `-`. A sign with several meanings has the one that
/// the others leave for it. Throws `Error` if they leave none.
[[nodiscard]] std::string cells_of_signs(std::string_view signs);

}  // namespace outflank::formats
