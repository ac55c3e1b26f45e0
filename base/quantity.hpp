#pragma once

#include <compare>

namespace outflank {

/// A whole number of some unit, which does not mix with numbers of other units.
template <typename Unit>
class Quantity {
public:
    Quantity() = default;
    explicit constexpr Quantity(int count) : count_{count} {}

    [[nodiscard]] constexpr int count() const { return count_; }

    constexpr Quantity operator-() const { return Quantity{-count_}; }
    constexpr Quantity operator+(Quantity other) const { return Quantity{count_ + other.count_}; }
    constexpr Quantity operator-(Quantity other) const { return Quantity{count_ - other.count_}; }
    constexpr Quantity operator*(int factor) const { return Quantity{count_ * factor}; }
    constexpr Quantity operator/(int divisor) const { return Quantity{count_ / divisor}; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }

    // Spelled out, because GCC does not reduce a defaulted <=> to one comparison in hot loops.
    constexpr bool operator==(const Quantity&) const = default;
    constexpr bool operator<(Quantity other) const { return count_ < other.count_; }
    constexpr bool operator>(Quantity other) const { return count_ > other.count_; }
    constexpr bool operator<=(Quantity other) const { return count_ <= other.count_; }
    constexpr bool operator>=(Quantity other) const { return count_ >= other.count_; }

private:
    int count_;
};

}  // namespace outflank
