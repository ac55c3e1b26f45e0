#pragma once

#include <algorithm>

#include "eval/inputs.hpp"
#include "eval/weights.hpp"
#include "eval/word_vector.hpp"

OUTFLANK_TARGET_BEGIN

/// By channel: the corners' clipped squares, summed and halved.
struct alignas(32) ChannelSquares : std::array<std::uint16_t, kChannels> {};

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

    /// Also fills in these channels' squares.
    OUTFLANK_INLINE SumVector weighted_by(const Weights::LaidHead& head,
                                          ChannelSquares& squares) const {
        PerCorner low_bytes;
#pragma GCC unroll 4
        for (int corner = 0; corner < kCornerCount; ++corner) {
            low_bytes[corner] = words_[corner] - (high_bytes_[corner] << 8);
        }
        return weigh(low_bytes, head, first_, squares) +
               weigh(high_bytes_, head, first_ + kChannels / 2, squares);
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

    OUTFLANK_INLINE static SumVector weigh(const PerCorner& sums, const Weights::LaidHead& head,
                                           int channel, ChannelSquares& all_squares) {
        WordVector plain{};
        WordVector squares{};
#pragma GCC unroll 4
        for (const WordVector& sum : sums) {
            const WordVector channels = sum + load_words(&head.bias[channel]);
            const WordVector active = clipped(channels, kChannelCeiling);
            plain += channels;
            squares += active * active;
        }
        squares >>= 1;
        std::memcpy(&all_squares[channel], &squares, sizeof squares);
        return paired_products(plain, load_words(&head.linear[channel])) +
               paired_products(squares, load_words(&head.square[channel]));
    }

    PerCorner words_{};
    PerCorner high_bytes_{};
    int first_;
};

/// The hidden layer's part of the weighted sums.
OUTFLANK_INLINE SumVector hidden_sums(const Weights::LaidHead& head, ChannelSquares& squares) {
    // A pair is spread faster from memory than from the register that it came from.
    asm("" : "+m"(squares));
    SumVector total{};
#pragma GCC unroll 4
    for (std::size_t unit = 0; unit < kUnits; unit += kSumsPerVector) {
        SumVector sums = load_sums(&head.unit_biases[unit]);
#pragma GCC unroll 16
        for (std::size_t pair = 0; pair < kChannels / 2; ++pair) {
            sums += paired_products(repeated_pair(&squares[2 * pair]),
                                    load_words(&head.unit_weights[pair][2 * unit]));
        }
        // An activity fits the low word, so the high words' product is 0.
        const SumVector active = scaled_and_clipped(sums, Unit::kShift, Unit::kCeiling);
        total += paired_products(reinterpret_cast<WordVector>(active),
                                 load_words(&head.unit_outputs[unit]));
    }
    return total;
}

/// The large patterns' rows are often far off, and would otherwise be waited for one after another.
OUTFLANK_INLINE void prefetch_rare_rows(const Weights::Row* rows, const Node& node) {
#pragma GCC unroll 64
    for (int i = 0; i < kPatternCount; ++i) {
        if (kPatterns[i].size <= kBoardSide) continue;
        __builtin_prefetch(rows + kPatterns[i].origin + node.readings.lanes[i]);
    }
    asm volatile("" ::: "memory");
}

/// The expected final margin for a mover who has these `moves`, at least one.
[[gnu::noinline]] inline Score evaluate_movable(const Weights& weights, const Node& node,
                                                Bitboard moves) {
    const Weights::LaidHead& head = weights.head(node.empties);
    prefetch_rare_rows(head.rows, node);
    const NetworkInputs inputs{node, moves};
    ChannelSquares squares;
    SumVector sums{};
    for (int first = 0; first < kChannels / 2; first += kWordsPerVector) {
        sums += ChannelSums{head.rows, inputs, first}.weighted_by(head, squares);
    }
    sums += hidden_sums(head, squares);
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
