#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "base/system/files.hpp"
#include "player/review/review_json.hpp"
#include "player/review/reviewer.hpp"
#include "search/level.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/review_page.hpp"
#include "tools/report/review_table.hpp"
#include "tools/report/status_line.hpp"
#include "tools/results/result_lines.hpp"

namespace outflank::cli {
namespace {

struct AnalyzeOptions {
    std::vector<std::string> inputs;
    Settings settings = Settings::for_whole_machine();

    std::optional<int> exact_empties;
    bool json = false;
    bool summary_only = false;
    std::optional<std::filesystem::path> html;
    std::optional<std::filesystem::path> out;
    bool resume = false;
    Shard shard;
};

class AnalyzeRun {
public:
    explicit AnalyzeRun(const AnalyzeOptions& options)
        : options_{options},
          searcher_{options.settings.searcher},
          terms_{options.settings.effort, options.exact_empties},
          inputs_{options.inputs, options.settings.rules, interrupt_.token()} {
        if (options.html) {
            require_not_an_input(*options.html, options.inputs);
            system::require_replaceable(*options.html);
        }
        if (options.out) {
            require_not_an_input(*options.out, options.inputs);
            results_.emplace(*options.out, options.resume, results::is_cut_off_result);
        }
        if (status_.is_visible() || options.shard.count > 1) total_ = inputs_.count();
    }

    ExitStatus run() {
        while (std::optional<NumberedRecord> next = inputs_.next()) {
            if (options_.shard.includes(next->index))
                handle({.index = next->index,
                        .record = std::move(next->record),
                        .asked = terms_.as_options()});
        }
        if (options_.html && !page_.is_empty()) system::replace_file(*options_.html, page_.html());
        if (options_.summary_only && summary_.games() > 0) report::print(summary_.table());
        if (prints_tables() && summary_.games() > 1) report::print('\n' + summary_.table());
        return inputs_.finish();
    }

private:
    [[nodiscard]] bool prints_tables() const { return !options_.json && !options_.summary_only; }

    void handle(GameReview review) {
        const Game& game = review.record.game;
        if (game.start().empties() == game.position().empties()) {
            return inputs_.refuse(review.record.place,
                                  "a position has no moves to review: use solve");
        }
        try {
            searcher_.options().require_fit_for(game.start().rules());
            options_.settings.book.require_fit_for(game.start().rules());
        } catch (const Error& misfit) {
            return inputs_.refuse(review.record.place, misfit.what());
        }
        if (results_ && results::already_holds(*results_, json_heading_of(review))) return;
        if (!first_index_) first_index_ = review.index;

        auto moves = review_moves(
            game, searcher_, options_.settings.book.for_rules(game.start().rules()).get(), terms_,
            interrupt_.token(), [&](double share) { show_progress(review.index, share); });
        status_.clear();
        if (!moves) return;
        review.moves = std::move(*moves);

        const std::string line = results::result_line(json_of(review), options_.shard, total_);
        if (results_) results_->append(line);
        if (options_.json) report::print(line);
        if (prints_tables())
            report::print((summary_.games() > 0 ? "\n" : "") + report::table_of(review));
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
    ReviewTerms terms_;
    system::InterruptWatch interrupt_;
    Inputs inputs_;
    report::StatusLine status_;
    Stopwatch stopwatch_;
    std::optional<std::int64_t> total_;
    /// Of the first game that this run reviews, which is not 1 after `--resume`.
    std::optional<std::int64_t> first_index_;
    std::optional<results::Journal> results_;
    report::PlayerSummary summary_;
    report::ReviewPage page_;
};

}  // namespace

void add_analyze(Command program) {
    const auto options = std::make_shared<AnalyzeOptions>();
    Command command = program.subcommand("analyze", "Review whole games, move by move");
    add_inputs_argument(command, options->inputs);
    add_settings(command, options->settings, {"rules"});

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
    add_search_settings(command, options->settings);
    add_settings(command, options->settings, {"book"});
    command.on_run([options] { return AnalyzeRun{*options}.run(); });
}

}  // namespace outflank::cli
