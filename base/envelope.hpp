// What outflank's binary files have around their contents: a magic number, a format version, the
// length and a checksum.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace outflank {

/// The CRC-32 of zlib.
[[nodiscard]] std::uint32_t checksum_of(std::string_view contents);

struct Envelope {
    /// Eight bytes.
    std::string_view magic;
    /// For messages: "weights".
    std::string_view kind;
    /// The one that is written.
    std::uint32_t version;
    /// From this one on, all are read.
    std::uint32_t oldest_version = version;

    [[nodiscard]] std::string seal(std::string_view contents) const;
    /// The contents. Throws an `Error` that says what is wrong with the bytes.
    [[nodiscard]] std::string_view open(std::string_view bytes) const;
    /// The version of bytes that `open` accepts.
    [[nodiscard]] std::uint32_t version_in(std::string_view bytes) const;
    /// The stored checksum, read without checking it.
    [[nodiscard]] std::uint32_t checksum_in(std::string_view bytes) const;
};

}  // namespace outflank
