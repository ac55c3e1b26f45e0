#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/system/input_file.hpp"

namespace outflank::formats {

/// The bytes of a file or a string, of which only a block or so is held at a time.
class ByteSource {
public:
    explicit ByteSource(std::string bytes) : buffer_{std::move(bytes)} {}
    ByteSource(std::unique_ptr<system::InputFile> file, std::stop_token stop)
        : file_{std::move(file)}, stop_{std::move(stop)} {}

    /// What has arrived and is not yet consumed: at least `size` bytes, unless the input ends
    /// first. The view lasts until the next call.
    [[nodiscard]] std::string_view peek(std::size_t size);
    void consume(std::size_t size) { next_ += size; }

    /// Whether more has arrived, or the end has, or either does in a moment.
    [[nodiscard]] bool is_ready() const;

private:
    std::unique_ptr<system::InputFile> file_;
    std::stop_token stop_;
    std::string buffer_;
    std::size_t next_ = 0;
};

}  // namespace outflank::formats
