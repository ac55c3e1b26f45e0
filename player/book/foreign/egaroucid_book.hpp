// Egaroucid's `.egbk3`.
#pragma once

#include "player/book/foreign/import.hpp"

namespace outflank::book {

[[nodiscard]] bool is_egaroucid_book(std::string_view bytes);

/// Throws `Error` if the file is cut off or of another version.
void read_egaroucid_book(std::string_view bytes, const RecordReceiver& receive);

}  // namespace outflank::book
