#pragma once

#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "eval/patterns.hpp"

namespace outflank {

/// What the networks of a weights file read, and how wide they are.
struct NetworkShape {
    using Squares = std::vector<Square>;

    /// The channels are a multiple of this.
    static constexpr int kChannelGroup = 8;

    int channels = 0;
    /// Of the hidden layer.
    int units = 0;
    /// One image of each, with the lowest digit of its reading first.
    std::vector<Squares> patterns;
    bool has_quadrants = false;

    /// The one that this build evaluates.
    [[nodiscard]] static const NetworkShape& built_in();
    /// That of all files of format version 2, which do not state theirs.
    [[nodiscard]] static NetworkShape of_version_2();

    /// Throws `Error` if the bytes describe none.
    [[nodiscard]] static NetworkShape read(ByteReader& reader);
    void append_to(std::string& bytes) const;

    bool operator==(const NetworkShape&) const = default;
};

[[nodiscard]] Bitboard footprint_of(const NetworkShape::Squares& pattern);

}  // namespace outflank
