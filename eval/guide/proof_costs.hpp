#pragma once

#include <cstdint>
#include <cstring>

#include "eval/guide/rim.hpp"
#include "eval/word_vector.hpp"

OUTFLANK_TARGET_BEGIN

/// The guide's opinion of the moves of one node, which asks whether its margin is above `alpha`.
class ProofCosts {
public:
    OUTFLANK_INLINE ProofCosts(const GuideNet& net, int empties, Discs alpha)
        : net_{net},
          question_{row(GuideNet::row_for_empties(empties)) + row(GuideNet::row_for_alpha(alpha))} {
    }

    /// For the light net. `next` is the board after the move, and `replies` are its mover's moves.
    [[nodiscard]] OUTFLANK_INLINE ProofCost of(Board next, Bitboard replies) const {
        return cost_of(channels_of(next, replies));
    }

    /// For the informed net.
    [[nodiscard]] OUTFLANK_INLINE ProofCost of(Board next, Bitboard replies, Score surplus) const {
        return cost_of(channels_of(next, replies) + row(GuideNet::row_for_surplus(surplus)) +
                       row(GuideNet::row_for_own_moves(legal_moves(next.after_pass()))));
    }

private:
    /// Unsigned, so that not even a damaged guide can overflow them.
    using Channels = EightWords;
    using SignedChannels = std::int16_t __attribute__((vector_size(16)));

    OUTFLANK_INLINE static Channels load(const GuideNet::Row& row) {
        Channels channels;
        std::memcpy(&channels, &row, sizeof channels);
        return channels;
    }
    [[nodiscard]] OUTFLANK_INLINE Channels row(int number) const { return load(net_.rows[number]); }

    [[nodiscard]] OUTFLANK_INLINE Channels channels_of(Board next, Bitboard replies) const {
        Channels sum = question_;
        const RimRows rim = rim_rows(next);
#pragma GCC unroll 16
        for (const int number : rim) sum += row(number);
        return sum + row(GuideNet::row_for_replies(replies));
    }

    [[nodiscard]] OUTFLANK_INLINE ProofCost cost_of(Channels channels) const {
        const auto values = reinterpret_cast<SignedChannels>(channels);
        const auto positive = reinterpret_cast<Channels>(values > 0 ? values : SignedChannels{});
        FourSums sums = paired_products(channels, load(net_.linear)) +
                        paired_products(positive, load(net_.rectified));
        sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1);
        sums += __builtin_shufflevector(sums, sums, 1, 0, 3, 2);
        return ProofCost{static_cast<std::int32_t>(sums[0]) >> GuideNet::kShift};
    }

    const GuideNet& net_;
    Channels question_;
};

OUTFLANK_TARGET_END
