#pragma once

namespace outflank::system {

/// Notices whether the process was suspended, as by Ctrl-Z, since the watch was made.
class SuspensionWatch {
public:
    SuspensionWatch();

    [[nodiscard]] bool was_suspended() const;

private:
    unsigned continuations_before_;
};

}  // namespace outflank::system
