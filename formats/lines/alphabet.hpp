#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace outflank::formats {

inline constexpr std::string_view kDiscLetters = "XxBbOoWw";
inline constexpr std::string_view kEmptySigns = "-._+";

/// A test for the tight loops, where searching a string for each character would take most of the
/// time.
class CharacterSet {
public:
    constexpr CharacterSet(std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts) {
            for (const unsigned char c : part) has_[c] = true;
        }
    }

    constexpr bool operator()(char c) const { return has_[static_cast<unsigned char>(c)]; }

private:
    std::array<bool, 256> has_{};
};

inline constexpr CharacterSet kSigns{kEmptySigns, kDiscLetters, "*#@01"};

/// Whether it is a cell in some alphabet.
[[nodiscard]] constexpr bool is_sign(char c) {
    return kSigns(c);
}

/// Turns a whole board's signs into `X`, `O` and `-`. A sign with several meanings has the one that
/// the others leave for it. Throws `Error` if they leave none.
[[nodiscard]] std::string cells_of_signs(std::string_view signs);

}  // namespace outflank::formats
