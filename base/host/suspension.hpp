#pragma once

namespace outflank::system {

/// How often the process has gone on after being suspended, since the first call.
[[nodiscard]] unsigned count_continuations();

/// Notices whether the process was suspended, as by Ctrl-Z, since the watch was made.
class SuspensionWatch {
public:
    [[nodiscard]] bool was_suspended() const { return count_continuations() != before_; }

private:
    unsigned before_ = count_continuations();
};

}  // namespace outflank::system
