#pragma once

#include <memory>

#include "player/book/book.hpp"

namespace outflank {

struct BookUse {
    /// By default the embedded one for the game's rules.
    std::shared_ptr<const book::Book> own;
    bool is_on = true;
    /// The most that the engine's book moves of one game may concede in all.
    Score variety{0};

    /// Throws `Error` if the user's own is in use, and is for other rules.
    void require_fit_for(Rules rules) const {
        if (is_on && own) own->require_fit_for(rules);
    }

    /// Null if it is off. Throws as above.
    [[nodiscard]] std::shared_ptr<const book::Book> for_rules(Rules rules) const {
        require_fit_for(rules);
        if (!is_on) return nullptr;
        return own ? book::Book::still_readable(own) : book::Book::embedded(rules);
    }
};

}  // namespace outflank
