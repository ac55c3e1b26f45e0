#include "protocol/protocol.hpp"

#include <algorithm>
#include <cstdio>
#include <string>

#include "base/host/streams.hpp"
#include "base/log.hpp"
#include "base/text.hpp"

namespace outflank::protocol {

void Output::send(std::string_view text) {
    const std::lock_guard lock{mutex_};
    if (!system::write_output(text)) on_closed_();
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!line.empty()) log_line("< " + std::string{line});
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

void warn(std::string_view message) {
    std::fputs(("outflank: " + printable(message) + '\n').c_str(), stderr);
}

}  // namespace outflank::protocol
