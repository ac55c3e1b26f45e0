#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/host/child_process.hpp"
#include "base/system/descriptor.hpp"

namespace outflank::test {

/// The real binary on a pseudo-terminal. A wait that ends without what it waited for throws.
class Terminal {
public:
    /// Both are shell words: "play --level 1" and "NO_COLOR=1".
    explicit Terminal(const std::string& arguments, const std::string& environment = "NO_COLOR=1");

    void type(std::string_view keys);
    /// What has appeared since the last call, up to the end of `text`, with LF for CR LF.
    std::string read_through(std::string_view text);

    void send_signal(int signal) const;
    system::ChildExit wait_for_exit();
    /// Whether the terminal echoes and edits lines, as it did at the start.
    [[nodiscard]] bool is_in_usual_mode() const;

private:
    system::Descriptor outer_end_;
    system::Descriptor inner_end_;
    std::optional<system::ChildProcess> process_;
    int process_id_ = 0;
    std::string unread_;
};

}  // namespace outflank::test
