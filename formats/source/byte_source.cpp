#include "formats/source/byte_source.hpp"

#include <array>

namespace outflank::formats {

ByteSource::ByteSource(const std::shared_ptr<system::InputFile>& file, const std::stop_token& stop)
    : file_{file}, supply_{[=](std::span<char> block) { return file->read_some(block, stop); }} {}

std::string_view ByteSource::peek(std::size_t size) {
    while (supply_ && buffer_.size() - next_ < size) {
        buffer_.erase(0, next_);
        next_ = 0;
        std::array<char, kBlockSize> block;
        const std::size_t arrived = supply_(block);
        buffer_.append(block.data(), arrived);
        if (arrived == 0) supply_ = nullptr;
    }
    return std::string_view{buffer_}.substr(next_);
}

bool ByteSource::starts_with(std::string_view mark) {
    return peek(1).starts_with(mark.front()) && peek(mark.size()).starts_with(mark);
}

bool ByteSource::is_ready() const {
    constexpr std::chrono::milliseconds kMoment{10};
    return !file_ || !supply_ || next_ < buffer_.size() || file_->is_ready(kMoment);
}

}  // namespace outflank::formats
