#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace outflank {

/// Seeded random choices that are the same on every system, which the standard library's
/// distributions are not. The generator is SplitMix64.
class Random {
public:
    /// Each `stream` of a seed is an unrelated sequence, so that work can be split in any way.
    explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_{mix(mix(seed) + stream)} {}

    constexpr std::uint64_t bits() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(bits() % static_cast<std::uint64_t>(high - low + 1));
    }

    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }

    /// One of a set's `count()` members.
    template <typename Set>
    constexpr auto pick(const Set& set) {
        auto member = set.begin();
        for (int skip = between(0, set.count() - 1); skip > 0; --skip) ++member;
        return *member;
    }

    template <typename T>
    constexpr void shuffle(std::span<T> items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[bits() % left]);
        }
    }

private:
    static constexpr std::uint64_t mix(std::uint64_t word) {
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

    std::uint64_t state_;
};

/// Tells texts apart, the same on every system. It is no defence against a forger.
[[nodiscard]] constexpr std::uint64_t digest_of(std::string_view text, std::uint64_t digest = 0) {
    for (const char byte : text) digest = Random{digest, static_cast<unsigned char>(byte)}.bits();
    return digest;
}

}  // namespace outflank
