#include "tools/cli/work_list.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

EmptiesRange parse_empties(std::string_view text) {
    const auto [fewest, most] = parse_span(text, 0, kSquareCount);
    return {fewest, most};
}

std::uint64_t with_game(std::uint64_t digest, const Game& game) {
    const Position& start = game.start();
    digest = digest_of(start.cells() + symbol_of(start.side()),
                       digest_of(rule_set(start.rules()).name, digest));
    for (const Move move : game.moves()) digest = digest_of(move.name(), digest);
    return digest;
}

}  // namespace

void WorkOptions::add_to(Command& command) {
    add_inputs_argument(command, inputs);
    add_shard_option(command, shard);
}

void WorkOptions::add_selection_to(Command& command) {
    command.option(
        "--empties", "N|A-B",
        [this](const std::string& text) { selection.empties = parse_empties(text); },
        "Of each game, take the positions with so many empty squares");
    command.flag("--unique", selection.unique,
                 "Leave out positions already seen, in any orientation");
}

WorkList::WorkList(const WorkOptions& options, std::optional<Rules> rules,
                   const std::stop_token& stop)
    : options_{options}, rules_{rules}, stop_{stop}, inputs_{options.inputs, rules, stop} {}

std::optional<WorkItem> WorkList::next() {
    while (waiting_.empty() && advance()) {
    }
    if (waiting_.empty() || stop_.stop_requested()) return std::nullopt;
    WorkItem item = std::move(waiting_.front());
    waiting_.pop_front();
    return item;
}

bool WorkList::advance() {
    const std::optional<EmptiesRange> range = options_.selection.empties;
    const bool counts_records = !range || range->is_single();
    std::optional<NumberedRecord> next = inputs_.next();
    if (counts_records) census_.total = inputs_.records_seen();
    if (!next) return false;

    ++records_;
    const Game& game = next->record.game;
    const auto number = range && game.start().empties() != game.position().empties()
                            ? std::optional{next->index}
                            : std::nullopt;
    std::vector<Excerpt> excerpts = excerpts_of(std::move(next->record), range);
    if (excerpts.empty()) ++records_without_position_;
    if (excerpts.empty() && counts_records) ++census_.skipped;
    for (Excerpt& excerpt : excerpts) {
        if (!counts_records) ++census_.total;
        if (options_.selection.unique && !seen_.add(excerpt.record.game.position())) {
            ++census_.skipped;
            continue;
        }
        if (keeps_digest_)
            census_.digest = with_game(census_.digest + census_.total, excerpt.record.game);
        if (!options_.shard.includes(census_.total)) continue;
        waiting_.push_back({census_.total, number, std::move(excerpt.record), excerpt.played});
    }
    return true;
}

std::optional<results::Census> WorkList::take_census() {
    if (inputs_.can_read_ahead()) {
        WorkList trial{options_, rules_, stop_};
        trial.inputs_.keep_refusals_quiet();
        trial.keeps_digest_ = options_.shard.count > 1;

        while (trial.next()) {
        }
        return trial.census_;
    }
    if (options_.shard.count == 1) return std::nullopt;
    keeps_digest_ = true;
    while (advance()) {
    }
    return census_;
}

ExitStatus WorkList::finish() {
    const std::optional<EmptiesRange> range = options_.selection.empties;
    if (range && records_without_position_ > 0) {
        const std::string lack =
            fmt::format("no position with {} empty squares",
                        range->is_single() ? std::to_string(range->most)
                                           : fmt::format("{} to {}", range->fewest, range->most));
        if (records_without_position_ == records_) {
            inputs_.refuse({}, "the input has " + lack);
        } else if (!report::is_quiet()) {
            report::complain(fmt::format("note: {} in {} of the {} records", lack,
                                         with_commas(records_without_position_),
                                         with_commas(records_)));
        }
    }
    return inputs_.finish();
}

}  // namespace outflank::cli
