// Cells as files hold them: each in as few bits a weight as its largest needs. That is nearly as
// small as deflate makes them, and several times as fast to undo, which start-up waits for.
#pragma once

#include <span>
#include <string>

#include "base/bytes.hpp"
#include "eval/network.hpp"

namespace outflank {

/// Stores the differences from the cells of `base`, which is as long or else empty.
void append_packed(std::string& bytes, std::span<const Cell> cells, std::span<const Cell> base);

/// Adds the stored differences to the first `channels` of each cell. Throws `Error` if the bytes
/// run out or a weight leaves its range.
void add_packed(ByteReader& reader, int channels, std::span<Cell> cells);

}  // namespace outflank
