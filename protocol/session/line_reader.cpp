#include "protocol/session/line_reader.hpp"

#include <string_view>
#include <utility>

#include "engine/system/streams.hpp"
#include "protocol/formats/source/unicode.hpp"

namespace outflank::protocol {

bool LineReader::extend(InputLine& line) {
    while (used_ < bytes_.size()) {
        const char byte = bytes_[used_++];
        if (byte == '\n') return true;
        const bool is_control = static_cast<unsigned char>(byte) < ' ' || byte == '\x7f';
        if (is_control && byte != '\t') continue;
        if (line.text.size() < kLongestLine) {
            line.text += is_control ? ' ' : byte;
        } else {
            line.too_long = true;
        }
    }
    return false;
}

std::optional<InputLine> LineReader::next(const std::stop_token& stop) {
    InputLine line;
    while (!ended_ && !extend(line)) {
        bytes_ = system::read_input(stop).value_or("");
        used_ = 0;
        ended_ = bytes_.empty();
    }
    if (stop.stop_requested() || (ended_ && line.text.empty())) return std::nullopt;
    line.text = std::string{formats::without_byte_order_mark(line.text)};
    return line;
}

}  // namespace outflank::protocol
