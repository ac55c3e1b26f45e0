#include "formats/source/text_source.hpp"

#include "base/bytes.hpp"
#include "base/unicode.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

std::string with_replaced(std::string_view text, std::string_view old, std::string_view with) {
    std::string result;
    for (std::size_t at = text.find(old); at != kNowhere; at = text.find(old)) {
        result.append(text, 0, at) += with;
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

}  // namespace

Spot TextLine::spot_of(std::size_t offset) const {
    const auto before = static_cast<std::int64_t>(count_characters(from(0).substr(0, offset)));
    return {start.line, start.column == 0 ? 0 : start.column + before};
}

TextSource::TextSource(ByteSource bytes) : bytes_{std::move(bytes)} {
    constexpr std::size_t kSample = 256;
    const std::string_view start = bytes_.peek(2).substr(0, kSample);
    // Without its mark, UTF-16 shows by the zero in each of its ASCII characters.
    const auto is_utf16 = [start](std::string_view mark, std::size_t high) {
        return start.starts_with(mark) ||
               (start.find('\0') == high && char_at(start, high + 2) == '\0' &&
                start.find(std::string_view{"\0\0", 2}) == kNowhere);
    };
    if (is_utf16("\xff\xfe", 1)) utf16_order_ = std::endian::little;
    if (is_utf16("\xfe\xff", 0)) utf16_order_ = std::endian::big;
    if (!utf16_order_ && is_one_of('\0', start))
        throw Error{"this is neither text nor a WTHOR game file"};
}

char TextSource::take() {
    if (at_end()) return '\0';
    skip(1);
    const char c = text_[next_ - 1];
    if (c == '\n') spot_ = {spot_.line + 1, 1};
    return c;
}

std::string_view TextSource::line() {
    for (;;) {
        searched_ = std::min(text_.find('\n', std::max(searched_, next_)), text_.size());
        if (searched_ < text_.size() || searched_ - next_ > kLongestLine || !decode_more()) break;
    }
    return std::string_view{text_}.substr(next_, std::min(searched_ - next_, kLongestLine + 1));
}

TextLine TextSource::typed_line() {
    return {as_typed(line()), spot_};
}

std::optional<TextLine> TextSource::following_line() {
    if (!more_follows() || line().size() > kLongestLine) return std::nullopt;
    return typed_line();
}

void TextSource::skip(std::size_t size) {
    record_size_ += size;
    if (record_size_ > kLargestRecord) {
        throw Error{fmt::format("a record is longer than the limit of {} MiB; the rest is not read",
                                kLargestRecord >> 20)};
    }
    for (; size > 0; --size) spot_.column += continues_character(text_[next_++]) ? 0 : 1;
}

void TextSource::skip_line() {
    do {
        skip(line().size());
    } while (!at_end() && take() != '\n');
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

bool TextSource::decode_more() {
    if (bytes_.peek(1).empty()) return false;
    text_.erase(0, next_);
    searched_ -= std::min(searched_, next_);
    next_ = 0;
    const std::size_t before = text_.size();
    while (text_.size() == before) {
        if (bytes_.peek(1).empty()) return false;
        std::string more = utf16_order_ ? take_utf16(*utf16_order_) : take_bytes();
        const bool completes_break = after_return_ && more.starts_with('\n');
        after_return_ = more.ends_with('\r');
        if (completes_break) more.erase(0, 1);
        // Files that were joined have a byte-order mark each, and DOS's mark of the end.
        more = with_replaced(with_replaced(more, "\ufeff", ""), "\x1a", "");
        text_ += with_replaced(with_replaced(more, "\r\n", "\n"), "\r", "\n");
    }
    return true;
}

std::string TextSource::take_bytes() {
    // In no encoding is a byte below '@' part of a longer character, so the text is cut after one.
    const auto ends_character = [](unsigned char byte) { return byte < '@'; };
    std::string_view arrived = bytes_.peek(1);
    for (std::size_t size = 0; std::ranges::none_of(arrived, ends_character) &&
                               size < arrived.size() && size < ByteSource::kBlockSize;) {
        size = arrived.size();
        arrived = bytes_.peek(size + 1);
    }
    const auto last = std::find_if(arrived.rbegin(), arrived.rend(), ends_character);
    if (last != arrived.rend()) arrived.remove_suffix(last - arrived.rbegin());
    bytes_.consume(arrived.size());
    return to_utf8(arrived);
}

std::string TextSource::take_utf16(std::endian order) {
    const auto starts_pair = [](char16_t unit) { return unit >= 0xd800 && unit < 0xdc00; };
    std::u16string units;
    do {
        ByteReader reader{bytes_.peek(2)};
        const auto unit = reader.read<std::uint16_t>();
        units += static_cast<char16_t>(order == std::endian::big ? std::rotl(unit, 8) : unit);
        bytes_.consume(2);
    } while (starts_pair(units.back()) || bytes_.peek(0).size() >= 2);
    return to_utf8(units);
}

}  // namespace outflank::formats
