// The numbers in binary files: little-endian, as on every processor that outflank is built for.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "base/error.hpp"

namespace outflank {

static_assert(std::endian::native == std::endian::little);

/// A number, or integers with no padding between them.
template <typename T>
inline constexpr bool kIsPlainData =
    std::is_arithmetic_v<T> || std::has_unique_object_representations_v<T>;

template <typename T>
void append_values(std::string& bytes, std::span<const T> values) {
    static_assert(kIsPlainData<T>);
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <typename T>
void append_value(std::string& bytes, T value) {
    append_values<T>(bytes, {&value, 1});
}

/// Takes values from the front of some bytes. Throws `Error` when they run out.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_{bytes} {}

    [[nodiscard]] std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t size) {
        if (size > rest_.size()) throw Error{"the file is cut off"};
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }

    template <typename T>
    void read_into(std::span<T> values) {
        static_assert(kIsPlainData<T>);
        std::memcpy(values.data(), take(values.size_bytes()).data(), values.size_bytes());
    }

    template <typename T>
    T read() {
        T value{};
        read_into<T>({&value, 1});
        return value;
    }

    int read_signed_byte() { return (read<std::uint8_t>() ^ 0x80) - 0x80; }

private:
    std::string_view rest_;
};

}  // namespace outflank
