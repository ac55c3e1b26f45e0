#pragma once

#include <algorithm>

#include "eval/inputs.hpp"
#include "eval/weights.hpp"
#include "eval/word_vector.hpp"

OUTFLANK_TARGET_BEGIN

/// The corners' channels, as far as one vector of a cell's bytes holds them. The bytes are never
/// unpacked: they are summed as words, and the high bytes a second time to be taken out at the end.
class ChannelSums {
public:
    /// `first` is the first of the cells' words that count.
    OUTFLANK_INLINE ChannelSums(const Weights::Row* rows, const NetworkInputs& inputs, int first)
        : first_{first} {
#pragma GCC unroll 16
        for (int group = 0; group < kInputCount; group += kCellsPerByteSum) {
            PerCorner bytes{};
#pragma GCC unroll 4
            for (int i = 0; i < kCellsPerByteSum; ++i) {
                if (group + i < kInputCount) add(bytes, rows, inputs, group + i);
            }
#pragma GCC unroll 4
            for (int corner = 0; corner < kCornerCount; ++corner) {
                words_[corner] += bytes[corner];
                high_bytes_[corner] += bytes[corner] >> 8;
                keep_in_register(words_[corner]);
                keep_in_register(high_bytes_[corner]);
            }
        }
    }

    [[nodiscard]] OUTFLANK_INLINE SumVector weighted_by(const Head& head) const {
        PerCorner low_bytes;
#pragma GCC unroll 4
        for (int corner = 0; corner < kCornerCount; ++corner) {
            low_bytes[corner] = words_[corner] - (high_bytes_[corner] << 8);
        }
        return weigh(low_bytes, head, first_) + weigh(high_bytes_, head, first_ + kChannels / 2);
    }

private:
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array drops the vector attribute
    using PerCorner = WordVector[kCornerCount];

    OUTFLANK_INLINE void add(PerCorner& bytes, const Weights::Row* rows,
                             const NetworkInputs& inputs, int input) const {
        // The constant part of the address is added last, where it costs nothing.
        std::uintptr_t address =
            reinterpret_cast<std::uintptr_t>(rows) + sizeof(Weights::Row) * inputs.offset(input);
        asm("" : "+r"(address));
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        const auto* const start = reinterpret_cast<const Weights::Row*>(address);
        const Weights::Row& row = start[NetworkInputs::origin(input)];
#pragma GCC unroll 4
        for (int corner = 0; corner < kCornerCount; ++corner) {
            bytes[corner] += load_words(&row.cells[kFacingCell[input][corner]][first_]);
        }
    }

    OUTFLANK_INLINE static SumVector weigh(const PerCorner& sums, const Head& head, int channel) {
        WordVector plain{};
        WordVector squares{};
#pragma GCC unroll 4
        for (const WordVector& sum : sums) {
            const WordVector channels = sum + load_words(&head.bias[channel]);
            const WordVector active = clipped(channels, kChannelCeiling);
            plain += channels;
            squares += active * active;
        }
        return paired_products(plain, load_words(&head.linear[channel])) +
               paired_products(squares >> 1, load_words(&head.square[channel]));
    }

    PerCorner words_{};
    PerCorner high_bytes_{};
    int first_;
};

/// The expected final margin for a mover who has these `moves`, at least one.
[[gnu::noinline]] inline Score evaluate_movable(const Weights& weights, const Node& node,
                                                Bitboard moves) {
    const NetworkInputs inputs{node, moves};
    const Head& head = weights.head(node.empties);
    SumVector sums{};
    for (int first = 0; first < kChannels / 2; first += kWordsPerVector) {
        sums += ChannelSums{weights.rows(node.empties), inputs, first}.weighted_by(head);
    }
    const Score value{(total_of(sums) >> Head::kShift) + head.offset};
    return std::clamp(value, -kBestEstimate, kBestEstimate);
}

/// The expected final margin for the mover; the true one if the game is over.
inline Score evaluate(const Weights& weights, const Node& node, Bitboard moves) {
    if (moves.any()) [[likely]] {
        return evaluate_movable(weights, node, moves);
    }
    const Bitboard replies = legal_moves(node.board.after_pass());
    if (replies.none()) return to_score(node.board.final_margin());
    return -evaluate_movable(weights, node.after_pass(), replies);
}

OUTFLANK_TARGET_END
