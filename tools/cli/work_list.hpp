// What a batch command is to work on: the chosen positions of its INPUTs, in its shard.
#pragma once

#include <deque>

#include "base/shard.hpp"
#include "player/batch/selection.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/results/result_lines.hpp"

namespace outflank::cli {

struct WorkOptions {
    std::vector<std::string> inputs;
    Selection selection;
    Shard shard;

    /// INPUT and `--shard`.
    void add_to(Command& command);
    /// `--empties` and `--unique`.
    void add_selection_to(Command& command);
};

struct WorkItem {
    /// From 1. It counts the records or, under a range of empties, the positions.
    std::int64_t index;
    /// The record's number, if the position was taken from within a game.
    std::optional<std::int64_t> game;
    formats::Record record;
    std::optional<Move> played;
};

class WorkList {
public:
    WorkList(const WorkOptions& options, std::optional<Rules> rules, const std::stop_token& stop);

    /// Nothing at the end.
    [[nodiscard]] std::optional<WorkItem> next();

    /// To be called first. Files are read once more for it. A pipe is read to its end, but only for
    /// a shard, which cannot do without.
    [[nodiscard]] std::optional<results::Census> take_census();

    [[nodiscard]] Inputs& inputs() { return inputs_; }

    /// Says what was passed over, and gives the command's status.
    [[nodiscard]] ExitStatus finish();

private:
    /// Takes one more record in. False at the end.
    bool advance();

    const WorkOptions& options_;
    std::optional<Rules> rules_;
    std::stop_token stop_;
    Inputs inputs_;
    SeenPositions seen_;
    std::deque<WorkItem> waiting_;
    results::Census census_;
    bool keeps_digest_ = false;

    std::int64_t records_ = 0;
    std::int64_t records_without_position_ = 0;
};

}  // namespace outflank::cli
