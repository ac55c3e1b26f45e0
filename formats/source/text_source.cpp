#include "formats/source/text_source.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {

TextSource::TextSource(ByteSource bytes, std::string name)
    : bytes_{std::move(bytes)},
      encoding_{detect_encoding()},
      place_{.source = std::move(name), .line = 1, .column = 1} {}

TextSource::Encoding TextSource::detect_encoding() {
    constexpr std::size_t kSample = 256;
    const std::string_view start = bytes_.peek(2).substr(0, kSample);
    if (start.starts_with("\x1f\x8b") || start.starts_with("PK\x03\x04")) {
        throw Error{"this is a compressed file: unpack it first"};
    }
    if (start.starts_with("\xff\xfe")) return Encoding::Utf16Little;
    if (start.starts_with("\xfe\xff")) return Encoding::Utf16Big;
    const std::size_t zero = start.find('\0');
    if (zero == kNowhere) return Encoding::Bytes;

    // Without a byte-order mark, UTF-16 shows by the zero in each of its ASCII characters.
    const bool alternates = zero < 2 && char_at(start, zero + 2) == '\0' &&
                            char_at(start, 1 - zero) != '\0' &&
                            start.find(std::string_view{"\0\0", 2}) == kNowhere;
    if (!alternates) throw Error{"this is neither text nor a WTHOR game file"};
    return zero == 0 ? Encoding::Utf16Big : Encoding::Utf16Little;
}

char TextSource::take() {
    if (at_end()) return '\0';
    if (++record_size_ > kLargestRecord) {
        throw Error{fmt::format("a record is longer than the limit of {} MiB; the rest is not read",
                                kLargestRecord >> 20)};
    }
    const char c = text_[next_++];
    if (c == '\n') {
        ++place_.line;
        place_.column = 1;
    } else if (!continues_character(c)) {
        ++place_.column;
    }
    return c;
}

std::string_view TextSource::line() {
    for (;;) {
        searched_ = std::min(text_.find('\n', std::max(searched_, next_)), text_.size());
        if (searched_ < text_.size() || searched_ - next_ > kLongestLine || !decode_more()) break;
    }
    return std::string_view{text_}.substr(next_, std::min(searched_ - next_, kLongestLine + 1));
}

void TextSource::skip(std::size_t size) {
    for (; size > 0; --size) take();
}

void TextSource::skip_line() {
    while (!at_end() && take() != '\n') {
    }
}

void TextSource::skip_blanks() {
    while (is_blank(peek())) take();
}

bool TextSource::more_follows() {
    while ((next_ < text_.size() || bytes_.is_ready()) && !at_end()) {
        if (!is_blank(peek())) return true;
        take();
    }
    return false;
}

bool TextSource::is_overrun() const {
    return record_size_ > kLargestRecord;
}

bool TextSource::decode_more() {
    if (bytes_.peek(1).empty()) return false;
    text_.erase(0, next_);
    searched_ -= std::min(searched_, next_);
    next_ = 0;
    const std::size_t before = text_.size();
    while (text_.size() == before) {
        if (bytes_.peek(1).empty()) return false;
        encoding_ == Encoding::Bytes ? decode_bytes() : decode_utf16();
    }
    return true;
}

void TextSource::decode_bytes() {
    // Only the first character is waited for. A later one that is incomplete is left for next time.
    const std::string_view arrived = bytes_.peek(utf8_length(bytes_.peek(1).front()));
    std::string_view rest = arrived;
    do {
        if (rest.front() >= ' ' && rest.front() <= '~') {
            text_ += rest.front();
            rest.remove_prefix(1);
            after_return_ = false;
        } else {
            append(take_character(rest));
        }
    } while (!rest.empty() && (rest.size() >= 4 || utf8_length(rest.front()) <= rest.size()));
    bytes_.consume(arrived.size() - rest.size());
}

void TextSource::decode_utf16() {
    constexpr char32_t kReplacement = 0xfffd;
    const auto peek_unit = [this]() -> char32_t {
        const std::string_view pair = bytes_.peek(2);
        if (pair.size() < 2) return kReplacement;
        const int high = encoding_ == Encoding::Utf16Big ? 0 : 1;
        return static_cast<unsigned char>(pair[high]) * 256U +
               static_cast<unsigned char>(pair[1 - high]);
    };
    const auto is_low_half = [](char32_t unit) { return unit >= 0xdc00 && unit < 0xe000; };
    do {
        char32_t code = peek_unit();
        bytes_.consume(std::min<std::size_t>(bytes_.peek(0).size(), 2));
        if (code >= 0xd800 && code < 0xdc00 && is_low_half(peek_unit())) {
            code = 0x10000 + ((code - 0xd800) << 10) + (peek_unit() - 0xdc00);
            bytes_.consume(2);
        }
        append(code >= 0xd800 && code < 0xe000 ? kReplacement : code);
    } while (bytes_.peek(0).size() >= 2 && text_.size() - next_ <= kLongestLine);
}

void TextSource::append(char32_t code) {
    constexpr char32_t kByteOrderMark = 0xfeff;
    constexpr char32_t kDosEndOfFile = 0x1a;
    const bool completes_break = after_return_ && code == '\n';
    after_return_ = code == '\r';
    if (completes_break || code == kByteOrderMark || code == kDosEndOfFile) return;
    append_utf8(text_, code == '\r' ? U'\n' : code);
}

}  // namespace outflank::formats
