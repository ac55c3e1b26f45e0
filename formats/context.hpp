#pragma once

#include <optional>

#include "engine/colour.hpp"
#include "engine/rules.hpp"

namespace outflank::formats {

/// What the reader of one record knows of the text around it.
struct ReadingContext {
    /// For a record that does not name its own.
    Rules rules = Rules::Othello;
    /// From a line such as "White to move" since the last record.
    std::optional<Colour> announced_side;
    /// Whether the records stand among ordinary words, which are then passed over. In a plain list
    /// of records, a line that is none is refused.
    bool is_message = false;
    bool has_records = false;
};

}  // namespace outflank::formats
