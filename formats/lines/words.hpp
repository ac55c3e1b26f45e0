// The lines between records: titles, "White to move" and "Name: value".
#pragma once

#include <span>

#include "formats/lines/field.hpp"

namespace outflank::formats {

/// For a line with no board or moves to read, and its labelled field. What says most comes last.
[[nodiscard]] Fields fields_of_words(const TextLine& line, Field labelled);

[[nodiscard]] std::int64_t last_line_of(std::span<const Field> fields);

/// How many of the fields belong to a record that has the first `own`, when the next starts at
/// `next_line`: up to the widest gap, but not what it has already or is nearer to the next.
[[nodiscard]] std::size_t count_own_fields(std::span<const Field> fields, std::size_t own,
                                           std::int64_t next_line);

/// Labels that we do not know are tags only beside some that we do: "Note to self: ..." is not.
void forget_stray_labels(Fields& fields);

}  // namespace outflank::formats
