#include "base/system/threads.hpp"

#include <utility>

namespace outflank::system {

std::thread start_on_another_core(std::function<void()> job) {
    return std::thread{std::move(job)};
}

}  // namespace outflank::system
