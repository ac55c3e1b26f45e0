#include "tools/commands/solve_output.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/host/terminal.hpp"
#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/reader.hpp"
#include "player/batch/solution_json.hpp"
#include "player/provenance.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view kObfHeading = "% outflank solve";

std::size_t room_for_rows() {
    constexpr auto kOutput = system::Stream::Output;
    return system::is_terminal(kOutput) ? system::terminal_width(kOutput)
                                        : std::numeric_limits<std::size_t>::max();
}

bool is_cut_off_obf(std::string_view line) {
    return kObfHeading.starts_with(line.substr(0, kObfHeading.size())) ||
           line.substr(0, kSquareCount).find_first_not_of("XO-") == kNowhere;
}

}  // namespace

SolveOutput::SolveOutput(const SolveOptions& options, std::optional<results::Census> census)
    : options_{options},
      census_{options.work.shard.count > 1 ? census : std::nullopt},
      table_{options.question, room_for_rows()} {
    if (!options.out) return;
    if (options.csv) {
        csv_file_.emplace(options.out);
    } else {
        journal_.emplace(*options.out, options.resume,
                         options.obf ? is_cut_off_obf : results::is_cut_off_result);
    }
}

bool SolveOutput::already_holds(const WorkItem& item) {
    if (!journal_ || !journal_->is_resuming()) return false;
    const Position& position = item.record.game.position();
    if (!options_.obf) {
        return results::already_holds(
            *journal_, with_origin(json_heading_of(options_.question, item.index, position), item));
    }
    bool is_found = false;
    const auto compare = [&](std::string_view line) {
        is_journal_begun_ = true;
        if (line.starts_with(kObfHeading) && line != obf_heading()) {
            throw Error{fmt::format("results of another run, with the options{} in place of{}",
                                    printable(line.substr(kObfHeading.size())),
                                    obf_heading().substr(kObfHeading.size()))};
        }
        is_found = !line.starts_with('%');
        if (is_found && formats::parse_record(line, position.rules()).game.position() != position) {
            throw Error{fmt::format(
                "not a result for this input and shard, whose next is number {}", item.index)};
        }
    };
    while (!is_found && journal_->next_earlier(compare)) {
    }
    return is_found;
}

void SolveOutput::add(const WorkItem& item, Result result, bool is_cut_short) {
    const Solution solution{item.index, item.record.game.position(), std::move(result)};
    std::string line;
    if (options_.obf) {
        line = formats::obf_line(solution.position, solution.answers());
    } else if (options_.out || !options_.prints_table()) {
        const Json object = with_origin(json_of(options_.question, solution), item);
        line = options_.csv ? report::solution_csv(object) : json_line(object);
    }
    if (options_.csv && !std::exchange(has_rows_, true))
        line.insert(0, report::solutions_csv_header());

    // The file may have no gap, since a run is resumed after its last line.
    has_gap_ = has_gap_ || is_cut_short;
    if (journal_ && !has_gap_) {
        if (options_.obf && !std::exchange(is_journal_begun_, true))
            journal_->append(obf_heading() + '\n');
        journal_->append(line);
    }
    if (csv_file_ && !has_gap_) csv_file_->write(line);
    report::print(options_.prints_table() ? table_.add(solution) : line);
}

void SolveOutput::finish(Seconds busy, bool is_whole) {
    if (journal_) journal_->finish(is_whole);
    if (csv_file_) csv_file_->finish(is_whole);
    report::print(table_.totals(busy));
}

Json SolveOutput::with_origin(Json result, const WorkItem& item) const {
    if (!item.record.id.empty()) result["id"] = parse_json(item.record.id);
    if (item.game) {
        result["game"] = *item.game;
        result["played"] = item.played ? Json(*item.played) : Json();
    }
    if (options_.question.may_estimate())
        result["weights"] = weights_identity(options_.settings, item.record.game.start().rules());
    if (census_) census_->add_to(result);
    return result;
}

/// OBF has no other room for what its answers depend on.
std::string SolveOutput::obf_heading() const {
    return fmt::format("{} --rules {}{}", kObfHeading,
                       rule_set(options_.settings.rules_or_default()).name,
                       options_.question.all_moves ? " --all" : "");
}

}  // namespace outflank::cli
