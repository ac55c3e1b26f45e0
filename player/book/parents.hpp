// A book stores no links, and moves cannot be taken back cheaply under every rule set. But a
// position's parents have its occupied squares less one, which rules out nearly all others.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "player/book/book.hpp"

namespace outflank::book {

class ParentFinder {
public:
    /// Reads the book once, and keeps a byte for each position. Null is an empty book.
    explicit ParentFinder(std::shared_ptr<const Book> book);

    /// Every position of the book with a move to one of these, and a few others. The children have
    /// the same number of empties.
    [[nodiscard]] std::vector<Board> possible_parents(std::span<const Board> children) const;

private:
    std::shared_ptr<const Book> book_;
    std::vector<std::uint8_t> empties_;
};

}  // namespace outflank::book
