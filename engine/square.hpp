#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace outflank {

inline constexpr int kBoardSide = 8;
inline constexpr int kSquareCount = kBoardSide * kBoardSide;

/// A square, numbered in reading order: a1 (top left) is 0, b1 is 1 and h8 is 63.
class Square {
public:
    Square() = default;
    explicit constexpr Square(int index) : index_{static_cast<std::uint8_t>(index)} {
        assert(index >= 0 && index < kSquareCount);
    }

    [[nodiscard]] static constexpr bool exists(int column, int row) {
        return column >= 0 && column < kBoardSide && row >= 0 && row < kBoardSide;
    }
    [[nodiscard]] static constexpr Square at(int column, int row) {
        return Square{row * kBoardSide + column};
    }

    /// Reads "f5" or "F5".
    [[nodiscard]] static constexpr std::optional<Square> parse(std::string_view name) {
        if (name.size() != 2) return std::nullopt;
        const int column = name[0] - (name[0] >= 'a' ? 'a' : 'A');
        const int row = name[1] - '1';
        if (!exists(column, row)) return std::nullopt;
        return at(column, row);
    }

    [[nodiscard]] constexpr int index() const { return index_; }
    [[nodiscard]] constexpr int column() const { return index_ % kBoardSide; }
    [[nodiscard]] constexpr int row() const { return index_ / kBoardSide; }

    /// In lower case: "f5".
    [[nodiscard]] std::string name() const {
        return {static_cast<char>('a' + column()), static_cast<char>('1' + row())};
    }

    constexpr bool operator==(const Square&) const = default;

private:
    std::uint8_t index_;
};

}  // namespace outflank
