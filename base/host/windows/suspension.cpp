// A console cannot suspend a process, so it is never continued.
#include "base/host/suspension.hpp"

namespace outflank::system {

unsigned count_continuations() {
    return 0;
}

}  // namespace outflank::system
