#include "tools/results/shard_check.hpp"

#include <fmt/core.h>

namespace outflank::results {

void ShardCheck::note(Shard shard, const std::string& file) {
    if (count_ == 0) count_ = shard.count;
    if (shard.count != count_) {
        refuse_(fmt::format("{}: is one of {} shards, and the first file one of {}", file,
                            shard.count, count_));
    } else if (const auto [earlier, is_new] = files_.emplace(shard.number, file); !is_new) {
        refuse_(fmt::format("{}: shard {}/{} is doubled: it is also in {}", file, shard.number,
                            count_, earlier->second));
    }
}

void ShardCheck::finish() const {
    int next = 1;
    const auto report_up_to = [&](int last) {
        if (next == last) refuse_(fmt::format("shard {}/{} is missing", next, count_));
        if (next < last)
            refuse_(fmt::format("shards {} to {} of {} are missing", next, last, count_));
    };
    for (const auto& [number, file] : files_) {
        report_up_to(number - 1);
        if (number == count_) return;
        next = number + 1;
    }
    report_up_to(count_);
}

}  // namespace outflank::results
