// The one way from fields to a record. A board, a side or moves that it cannot use, it refuses.
#pragma once

#include "formats/lines/field.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// Throws `RecordFault`, at the place of the field that is at fault.
[[nodiscard]] Record record_of(const Fields& fields, Rules default_rules);

/// The position that the moves would be played from. Nothing if the fields do not tell.
[[nodiscard]] std::optional<Position> start_of(const Fields& fields, Rules default_rules);

/// Throws `RecordFault` for any that says more about the play than the record does, or something
/// else.
void require_all_used(const Fields& fields, const Record* record);

}  // namespace outflank::formats
