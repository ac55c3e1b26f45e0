#pragma once

#include <memory>

#include "search/book/book.hpp"

namespace outflank {

struct BookUse {
    /// By default the embedded one for the game's rules.
    std::shared_ptr<const book::Book> own;
    bool is_on = true;
    /// The most that the engine's book moves of one game may concede in all.
    Score variety{0};

    /// Null if it is off. Throws `Error` if the user's own is for other rules.
    [[nodiscard]] std::shared_ptr<const book::Book> for_rules(Rules rules) const {
        if (!is_on) return nullptr;
        if (own) own->require_fit_for(rules);
        return own ? own : book::Book::embedded(rules);
    }
};

}  // namespace outflank
