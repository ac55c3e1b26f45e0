#pragma once

#include <cstdint>
#include <string>

#include "engine/square.hpp"

namespace outflank {

/// A square to play on, or a pass.
class Move {
public:
    constexpr Move(Square square) : code_{static_cast<std::uint8_t>(square.index())} {}

    [[nodiscard]] static constexpr Move pass() { return {}; }

    [[nodiscard]] constexpr bool is_pass() const { return code_ == kPassCode; }
    [[nodiscard]] constexpr Square square() const { return Square{code_}; }

    /// In lower case: "f5" or "pass".
    [[nodiscard]] std::string name() const { return is_pass() ? "pass" : square().name(); }

    constexpr bool operator==(const Move&) const = default;

private:
    static constexpr std::uint8_t kPassCode = kSquareCount;

    constexpr Move() = default;

    std::uint8_t code_ = kPassCode;
};

}  // namespace outflank
