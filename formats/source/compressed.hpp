// Gzip by zlib, and zip by minizip. Damage throws `Error`.
#pragma once

#include <vector>

#include "formats/source/byte_source.hpp"

namespace outflank::formats {

/// What gzip has packed; any other bytes as they are.
[[nodiscard]] ByteSource unpacked(ByteSource bytes);

struct ZipMember {
    std::string name;
    std::function<ByteSource()> open;
};

/// The files in a zip archive, which is held in memory. Nothing if the bytes are no archive.
[[nodiscard]] std::vector<ZipMember> members_of_zip(ByteSource& bytes);

}  // namespace outflank::formats
