#include "tools/merge/asked.hpp"

#include <fmt/core.h>

namespace outflank::merge {

Asked::Asked(const Limits& limits, std::optional<Level> level) {
    if (level) add(fmt::format("--level {}", level->count()));
    if (limits.depth) add(fmt::format("--depth {}", limits.depth->count()));
    if (limits.move_time) add(fmt::format("--move-time {}", limits.move_time->count()));
    if (limits.nodes) add(fmt::format("--nodes {}", *limits.nodes));
    if (limits.confidence)
        add(fmt::format("--confidence {}", level_of(*limits.confidence).percent));
}

void Asked::add(std::string_view option) {
    options_.append(options_.empty() ? "" : " ") += option;
}

std::string Asked::json_member() const {
    return options_.empty() ? "" : fmt::format(R"("asked":"{}",)", options_);
}

}  // namespace outflank::merge
