#pragma once

#include <array>
#include <cstdint>

#include "engine/bitboard.hpp"
#include "eval/score.hpp"

namespace outflank {

/// What moves have lately added to the static value, in one thread's search. The same flips gain
/// about as much in the positions nearby, so this ranks moves before any is evaluated.
class MoveGains {
public:
    struct Key {
        std::uint16_t place;
        std::uint16_t tag;
    };

    /// `changed` is the move's square and its flips. The empties tell the sides apart.
    [[nodiscard]] static Key key_of(Bitboard changed, int empties) {
        const std::uint64_t mixed = changed.bits() * 0x9e3779b97f4a7c15;
        const std::uint64_t hash = (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93;
        return {static_cast<std::uint16_t>(hash >> (64 - kBits) ^ empties % 2),
                static_cast<std::uint16_t>(hash >> 32)};
    }

    [[nodiscard]] Score expected(Key key) const { return Score{recall(key, kGainOfUnknown)}; }

    void note(Key key, Score gain) {
        const int recent = (recall(key, gain.count()) + gain.count()) / 2;
        slots_[key.place] = {key.tag, static_cast<std::int16_t>(recent)};
    }

    void forget() { slots_.fill({}); }

private:
    static constexpr int kBits = 13;
    static constexpr int kGainOfUnknown = -2 * kUnitsPerDisc;

    struct Slot {
        std::uint16_t tag;
        std::int16_t gain;
    };

    /// By a mask, because a branch here would often be mispredicted.
    [[nodiscard]] int recall(Key key, int otherwise) const {
        const Slot slot = slots_[key.place];
        return otherwise + ((slot.gain - otherwise) & -static_cast<int>(slot.tag == key.tag));
    }

    std::array<Slot, std::size_t{1} << kBits> slots_{};
};

}  // namespace outflank
