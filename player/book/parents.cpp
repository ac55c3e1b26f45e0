#include "player/book/parents.hpp"

#include <bit>
#include <utility>

namespace outflank::book {
namespace {

/// Sets of occupied squares, in any image. It may claim to hold one that was never added.
class Outlines {
public:
    explicit Outlines(std::size_t expected)
        : bits_(std::bit_ceil(std::min(expected * kBitsEach, kMostBits))) {}

    void add(Bitboard occupied) { bits_[slot_of(occupied)] = true; }
    [[nodiscard]] bool may_hold(Bitboard occupied) const { return bits_[slot_of(occupied)]; }

private:
    static constexpr std::size_t kBitsEach = 1024;
    static constexpr std::size_t kMostBits = std::size_t{1} << 28;

    [[nodiscard]] std::size_t slot_of(Bitboard occupied) const {
        return (canonical({occupied, kNoSquares}).hash() >> 32) & (bits_.size() - 1);
    }

    std::vector<bool> bits_;
};

}  // namespace

ParentFinder::ParentFinder(std::shared_ptr<const Book> book)
    : book_{std::move(book)}, empties_(book_ ? book_->size() : 0) {
    for (std::size_t index = 0; index < empties_.size(); ++index) {
        empties_[index] = static_cast<std::uint8_t>(book_->at(index).board().empties());
    }
}

std::vector<Board> ParentFinder::possible_parents(std::span<const Board> children) const {
    if (children.empty()) return {};
    const int empties = children.front().empties() + 1;
    Outlines outlines{children.size() * (kSquareCount + 1 - empties)};
    for (const Board child : children) {
        const Bitboard occupied = ~child.empty_squares();
        for (const Square square : occupied) outlines.add(occupied ^ Bitboard::of(square));
    }
    std::vector<Board> parents;
    for (std::size_t index = 0; index < empties_.size(); ++index) {
        if (empties_[index] != empties) continue;
        const Board board = book_->at(index).board();
        if (outlines.may_hold(~board.empty_squares())) parents.push_back(board);
    }
    return parents;
}

}  // namespace outflank::book
