// A console cannot suspend a process.
#include "engine/system/suspension.hpp"

namespace outflank::system {

SuspensionWatch::SuspensionWatch() : continuations_before_{0} {}

bool SuspensionWatch::was_suspended() const {
    return false;
}

}  // namespace outflank::system
