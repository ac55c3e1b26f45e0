#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/system/input_file.hpp"

namespace outflank::formats {

/// The bytes of a file or a string, of which only a block or so is held at a time.
class ByteSource {
public:
    static constexpr std::size_t kBlockSize = std::size_t{1} << 16;
    /// Fills some of a block and says how much: 0 at the end.
    using Supply = std::function<std::size_t(std::span<char>)>;

    explicit ByteSource(std::string bytes) : buffer_{std::move(bytes)} {}
    explicit ByteSource(Supply supply) : supply_{std::move(supply)} {}
    ByteSource(const std::shared_ptr<system::InputFile>& file, const std::stop_token& stop);

    /// What has arrived and is not yet consumed: at least `size` bytes, unless the input ends
    /// first. The view lasts until the next call.
    [[nodiscard]] std::string_view peek(std::size_t size);
    void consume(std::size_t size) { next_ += size; }
    /// Waits only for as many bytes as it takes to tell.
    [[nodiscard]] bool starts_with(std::string_view mark);

    /// Whether more has arrived, or the end has, or either does in a moment.
    [[nodiscard]] bool is_ready() const;

private:
    std::shared_ptr<system::InputFile> file_;
    Supply supply_;
    std::string buffer_;
    std::size_t next_ = 0;
};

}  // namespace outflank::formats
