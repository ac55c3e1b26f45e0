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

/// "1:30" or "2:00:00", rounded down.
[[nodiscard]] std::string minutes_and_seconds(Seconds time);

/// "[#####---------------] 25%, 1:30 left", for work that has taken `elapsed` so far.
[[nodiscard]] std::string progress_bar(double share, Seconds elapsed);

template <typename Count>
[[nodiscard]] std::string progress_bar(Count done, std::type_identity_t<Count> total,
                                       Seconds elapsed) {
    return progress_bar(done < total ? static_cast<double>(done) / static_cast<double>(total) : 1,
                        elapsed);
}

}  // namespace outflank::report
