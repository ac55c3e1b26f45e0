#pragma once

#include "formats/lines/field.hpp"
#include "formats/record.hpp"

namespace outflank::formats {

/// Plays the fields that are the parts of an annotated game. Throws `RecordFault`.
void play_plies(std::span<const Field> fields, Record& record);

}  // namespace outflank::formats
