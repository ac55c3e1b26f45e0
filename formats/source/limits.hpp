// What the readers put up with: far more than any real file needs.
#pragma once

#include <cstddef>

namespace outflank::formats {

/// In bytes. GGF, SGF and JSON need no line breaks, and are bound by `kLargestRecord` alone.
inline constexpr std::size_t kLongestLine = std::size_t{1} << 20;

/// In bytes. Past this there is no telling where the next record starts, so the input is dropped.
inline constexpr std::size_t kLargestRecord = std::size_t{16} << 20;

/// In bytes, of a zip file.
inline constexpr std::size_t kLargestArchive = std::size_t{256} << 20;

/// The tags, moves, comments and so on of a game in GGF, SGF or PGN, with all its variations.
inline constexpr std::size_t kMostParts = 100'000;

/// Of variations, and of JSON's objects and arrays.
inline constexpr int kDeepestNesting = 256;

}  // namespace outflank::formats
