#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/clock.hpp"

namespace outflank::report {

/// One line of progress on stderr, rewritten in place. It shows only on a terminal.
class StatusLine {
public:
    StatusLine();
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine() { clear(); }

    [[nodiscard]] bool is_visible() const { return visible_; }

    /// Takes ASCII, and cuts it to the terminal's width.
    void show(std::string_view text);
    /// Call before printing anything else.
    void clear();

private:
    bool visible_;
    bool showing_ = false;
};

/// "[#####---------------] 25%, 1:30 left", for work that has taken `elapsed` so far.
[[nodiscard]] std::string progress_bar(std::int64_t done, std::int64_t total, Seconds elapsed);

/// "1,234,567"
[[nodiscard]] std::string with_commas(std::uint64_t number);

}  // namespace outflank::report
