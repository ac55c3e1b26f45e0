#pragma once

#include <cstdint>

namespace outflank {

/// Black is written X and white O, whatever a rule set calls them.
enum class Colour : std::uint8_t { Black, White };

[[nodiscard]] constexpr Colour opposite(Colour colour) {
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

[[nodiscard]] constexpr char symbol_of(Colour colour) {
    return colour == Colour::Black ? 'X' : 'O';
}

/// One value for each player.
template <typename T>
struct ByColour {
    T black{};
    T white{};

    constexpr T& operator[](Colour colour) { return colour == Colour::Black ? black : white; }
    constexpr const T& operator[](Colour colour) const {
        return colour == Colour::Black ? black : white;
    }
    constexpr bool operator==(const ByColour&) const = default;
};

}  // namespace outflank
