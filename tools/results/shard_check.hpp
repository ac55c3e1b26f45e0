#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/shard.hpp"

namespace outflank::results {

/// Notices shards that are missing, doubled, or from a run that was divided differently.
class ShardCheck {
public:
    explicit ShardCheck(std::function<void(const std::string&)> refuse)
        : refuse_{std::move(refuse)} {}

    void note(Shard shard, const std::string& file);
    /// Whether it belongs with those noted so far, and is not among them.
    [[nodiscard]] bool lacks(Shard shard) const {
        return shard.count == count_ && !files_.contains(shard.number);
    }
    void finish() const;

private:
    std::function<void(const std::string&)> refuse_;
    int count_ = 0;
    std::map<int, std::string> files_;
};

}  // namespace outflank::results
