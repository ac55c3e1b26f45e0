#include "formats/source/byte_source.hpp"

#include <array>

namespace outflank::formats {

std::string_view ByteSource::peek(std::size_t size) {
    while (file_ && buffer_.size() - next_ < size) {
        buffer_.erase(0, next_);
        next_ = 0;
        std::array<char, 1 << 16> block;
        const std::size_t arrived = file_->read_some(block, stop_);
        buffer_.append(block.data(), arrived);
        if (arrived == 0) file_.reset();
    }
    return std::string_view{buffer_}.substr(next_);
}

bool ByteSource::is_ready() const {
    constexpr std::chrono::milliseconds kMoment{10};
    return !file_ || next_ < buffer_.size() || file_->is_ready(kMoment);
}

}  // namespace outflank::formats
