#include "base/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"

namespace outflank {

std::optional<InputLine> LineReader::next(const Source& source) {
    for (std::size_t searched = 0;;) {
        const std::size_t end = bytes_.find('\n', used_ + searched);
        const bool is_whole = end != std::string::npos;
        const std::size_t size = (is_whole ? end : bytes_.size()) - used_;
        searched = size;
        if (is_whole || size > longest_line_ || (has_ended_ && size > 0)) {
            std::string_view text = take(size + (is_whole ? 1 : 0)).substr(0, size);
            searched = 0;
            if (std::exchange(is_passing_over_, !is_whole)) continue;
            if (text.ends_with('\r')) text.remove_suffix(1);
            return InputLine{std::string{without_byte_order_mark(text).substr(0, longest_line_)},
                             size > longest_line_, is_whole};
        }
        const std::optional<std::string> more = has_ended_ ? std::nullopt : source();
        if (!more) return std::nullopt;
        bytes_.erase(0, std::exchange(used_, 0)) += *more;
        has_ended_ = more->empty();
    }
}

std::string_view LineReader::take(std::size_t size) {
    offset_ += size;
    return std::string_view{bytes_}.substr(std::exchange(used_, used_ + size), size);
}

}  // namespace outflank
