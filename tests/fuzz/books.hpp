#pragma once

#include <string_view>

namespace outflank::fuzz {

/// Gives the bytes, after the magic number, to the importer for "edax" or "egaroucid". Aborts or
/// throws unless they are refused or make a sound book whose every line is legal.
void check_importer(std::string_view importer, std::string_view bytes);

}  // namespace outflank::fuzz
