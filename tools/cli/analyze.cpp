#include <fmt/core.h>

#include "engine/system/files.hpp"
#include "engine/system/signals.hpp"
#include "search/level.hpp"
#include "tools/analyze/review_json.hpp"
#include "tools/analyze/review_page.hpp"
#include "tools/analyze/review_table.hpp"
#include "tools/analyze/reviewer.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/session_options.hpp"
#include "tools/cli/shared_options.hpp"
#include "tools/merge/result_lines.hpp"
#include "tools/report/output.hpp"
#include "tools/report/results_file.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

// A few seconds a game. Chains make the same depth far dearer.
constexpr Depth kReviewDepth{14};
constexpr Depth kChainReviewDepth{10};
constexpr int kReviewExactEmpties = 20;

struct AnalyzeOptions {
    std::vector<std::string> inputs;
    std::optional<Rules> rules;
    EngineOptions engine = EngineOptions::for_whole_machine();
    BookOptions book;
    Limits limits;
    std::optional<Level> level;
    std::optional<int> exact_empties;
    bool json = false;
    bool summary_only = false;
    std::optional<std::filesystem::path> html;
    std::optional<std::filesystem::path> out;
    bool resume = false;
    Shard shard;

    [[nodiscard]] merge::Asked asked() const {
        merge::Asked options{limits, level};
        if (exact_empties) options.add(fmt::format("--exact {}", *exact_empties));
        return options;
    }

    /// A limit that is given holds to the end of the game, unless `--exact` is given too.
    [[nodiscard]] Limits limits_for(const Position& position) const {
        const bool has_limit = limits.has_bound() || level;
        if (position.empties() <= exact_empties.value_or(has_limit ? 0 : kReviewExactEmpties)) {
            return {};
        }
        if (level) return within_level(limits, *level, position);
        if (has_limit) return limits;
        if (rule_set(position.rules()).flip_rule == FlipRule::Chain) {
            return {.depth = kChainReviewDepth, .confidence = limits.confidence};
        }
        return within_midgame_depth(limits, kReviewDepth, position);
    }
};

class AnalyzeRun {
public:
    explicit AnalyzeRun(const AnalyzeOptions& options)
        : options_{options},
          searcher_{options.engine.load()},
          book_use_{options.book.load()},
          inputs_{options.inputs, options.rules, interrupt_.token()} {
        if (options.html) {
            require_not_an_input(*options.html, options.inputs);
            system::require_replaceable(*options.html);
        }
        if (options.out) {
            require_not_an_input(*options.out, options.inputs);
            results_.emplace(*options.out, options.resume);
        }
        if (status_.is_visible() || options.shard.count > 1) total_ = inputs_.count();
    }

    ExitStatus run() {
        while (std::optional<NumberedRecord> next = inputs_.next()) {
            if (options_.shard.includes(next->index))
                handle({.index = next->index,
                        .record = std::move(next->record),
                        .asked = options_.asked()});
        }
        if (options_.html && !page_.is_empty()) system::replace_file(*options_.html, page_.html());
        if (options_.summary_only && summary_.games() > 0) report::print(summary_.table());
        if (prints_tables() && summary_.games() > 1) report::print('\n' + summary_.table());
        return inputs_.finish();
    }

private:
    [[nodiscard]] bool prints_tables() const { return !options_.json && !options_.summary_only; }

    void handle(analyze::GameReview review) {
        const Game& game = review.record.game;
        if (game.start().empties() == game.position().empties()) {
            return inputs_.refuse(review.record.place,
                                  "a position has no moves to review: use solve");
        }
        try {
            searcher_.options().require_fit_for(game.start().rules());
            book_use_.require_fit_for(game.start().rules());
        } catch (const Error& misfit) {
            return inputs_.refuse(review.record.place, misfit.what());
        }
        if (results_ && results_->already_holds(analyze::start_of_json(review))) return;
        if (!first_index_) first_index_ = review.index;

        auto moves = analyze::review_moves(
            game, searcher_, book_use_.for_rules(game.start().rules()).get(),
            [this](const Position& position) { return options_.limits_for(position); },
            interrupt_.token(), [&](double share) { show_progress(review.index, share); });
        status_.clear();
        if (!moves) return;
        review.moves = std::move(*moves);

        const std::string line =
            merge::with_total(analyze::json_of(review) + '\n', options_.shard, total_);
        if (results_) results_->append(line);
        if (options_.json) report::print(line);
        if (prints_tables())
            report::print((summary_.games() > 0 ? "\n" : "") + analyze::table_of(review));
        if (options_.html) page_.add(review);
        summary_.add(review);
    }

    void show_progress(std::int64_t index, double share_of_game) {
        constexpr std::int64_t kStepsInGame = 100;
        const auto steps = static_cast<std::int64_t>(share_of_game * kStepsInGame);
        if (!total_) return status_.show(fmt::format("Game {}, {}%", index, steps));
        const std::int64_t first = first_index_.value_or(1);
        status_.show(fmt::format(
            "Game {} of {} {}", index, *total_,
            report::progress_bar((index - first) * kStepsInGame + steps,
                                 (*total_ - first + 1) * kStepsInGame, stopwatch_.elapsed())));
    }

    const AnalyzeOptions& options_;
    Searcher searcher_;
    BookUse book_use_;
    system::InterruptWatch interrupt_;
    Inputs inputs_;
    report::StatusLine status_;
    Stopwatch stopwatch_;
    std::optional<std::int64_t> total_;
    /// Of the first game that this run reviews, which is not 1 after `--resume`.
    std::optional<std::int64_t> first_index_;
    std::optional<report::ResultsFile> results_;
    analyze::PlayerSummary summary_;
    analyze::ReviewPage page_;
};

}  // namespace

void add_analyze(Command program) {
    const auto options = std::make_shared<AnalyzeOptions>();
    Command command = program.subcommand("analyze", "Review whole games, move by move");
    add_inputs_argument(command, options->inputs);
    add_rules_option(command, options->rules);
    add_limit_options(command, options->limits);
    add_level_option(command, options->level);
    command.option("--exact", "N", integer_into(options->exact_empties, 0, kSquareCount),
                   "Solve exactly from so many empty squares, whatever the limits");
    const Option json = command.flag("--json", options->json, "Print JSON Lines, a game to a line");
    command.flag("--summary", options->summary_only, "Print only the summary by player")
        .excludes(json);
    const Option html = command.option("--html", "FILE", text_into(options->html),
                                       "Also write a web page with a board and a graph");
    const Option out = command.option("--out", "FILE", text_into(options->out),
                                      "Also add each review to this file, as JSON");
    command.flag("--resume", options->resume, "Skip the games that --out already holds")
        .needs(out)
        .excludes(html);
    add_shard_option(command, options->shard);
    options->engine.add_to(command);
    options->book.add_to(command);
    command.on_run([options] { return AnalyzeRun{*options}.run(); });
}

}  // namespace outflank::cli
