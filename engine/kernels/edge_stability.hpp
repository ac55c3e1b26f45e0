// The discs of an edge that stay, whoever plays where on it.
#pragma once

#include <array>
#include <cstdint>

namespace outflank {

class EdgeStability {
public:
    /// By the eight bits of each side's discs, which share no square. Gives both sides'.
    [[nodiscard]] std::uint64_t of(std::uint64_t own, std::uint64_t other) const {
        return stable_[index_of(own, other)];
    }

    static const EdgeStability table;

private:
    static constexpr int kFillings = 6561;

    EdgeStability() noexcept;

    [[nodiscard]] unsigned index_of(std::uint64_t own, std::uint64_t other) const {
        return in_base_three_[own] + 2U * in_base_three_[other];
    }
    [[nodiscard]] unsigned stable_after_any_move(unsigned mover, unsigned opponent) const;

    std::array<std::uint16_t, 256> in_base_three_{};
    std::array<std::uint8_t, kFillings> stable_{};
};

}  // namespace outflank
