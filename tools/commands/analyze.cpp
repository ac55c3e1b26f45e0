#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "player/provenance.hpp"
#include "player/review/annotated_game.hpp"
#include "player/review/move_values.hpp"
#include "player/review/review_json.hpp"
#include "player/review/reviewer.hpp"
#include "search/level.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/cli/work_list.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/csv.hpp"
#include "tools/report/output.hpp"
#include "tools/report/review_page.hpp"
#include "tools/report/review_table.hpp"
#include "tools/report/status_line.hpp"
#include "tools/results/output_file.hpp"
#include "tools/results/result_lines.hpp"

namespace outflank::cli {
namespace {

struct AnalyzeOptions {
    WorkOptions work;
    Settings settings = Settings::for_whole_machine();
    std::optional<int> exact_empties;
    std::optional<int> given_moves;
    bool json = false;
    bool csv = false;
    bool summary_only = false;
    std::optional<formats::Format> format;
    std::optional<std::filesystem::path> html;
    std::optional<std::filesystem::path> out;
    bool resume = false;

    /// Whether `--out` is written in one piece, and not as a journal.
    [[nodiscard]] bool writes_document() const { return csv || format; }
    [[nodiscard]] bool prints_tables() const {
        return !json && !summary_only && !writes_document();
    }

    [[nodiscard]] results::Target target_for(const std::filesystem::path& path) const {
        if (!writes_document()) return results::journal_target(path, FileKind::Reviews, resume);
        // Annotated games look like any others, which may be the only copy.
        return {path, format ? kind_of(*format) : FileKind::ReviewsCsv, results::Writing::Create};
    }
};

class AnalyzeRun {
public:
    explicit AnalyzeRun(const AnalyzeOptions& options)
        : options_{options},
          searcher_{options.settings.searcher},
          work_{options.work, options.settings.rules, interrupt_.token()} {
        if (options.html) page_file_.emplace(options.html);
        if (options.format) writer_ = formats::Writer::create(*options.format);
        if (options.out && options.writes_document()) {
            document_.emplace(options.out);
        } else if (options.out) {
            journal_.emplace(*options.out, options.resume, results::is_cut_off_result);
        }
        if (status_.is_visible() || options.work.shard.count > 1) census_ = work_.take_census();
    }

    ExitStatus run() {
        while (std::optional<WorkItem> item = work_.next()) {
            handle({.index = item->index, .record = std::move(item->record)});
        }
        const ExitStatus status = work_.finish();
        const bool is_whole = status == ExitStatus::Done;
        if (journal_) journal_->finish(is_whole);
        if (document_) document_->finish(is_whole);
        if (page_file_ && !page_.is_empty()) {
            page_file_->write(page_.html());
            page_file_->finish(is_whole);
        }
        if (options_.summary_only && summary_.games() > 0) report::print(summary_.table());
        if (options_.prints_tables() && summary_.games() > 1)
            report::print('\n' + summary_.table());
        return status;
    }

private:
    void handle(GameReview review) {
        const Game& game = review.record.game;
        const Rules rules = game.start().rules();
        try {
            if (game.start().empties() == game.position().empties())
                throw Error{"a position has no moves to review: use solve"};
            searcher_.options().require_fit_for(rules);
            options_.settings.book.require_fit_for(rules);
        } catch (const Error& misfit) {
            return work_.inputs().refuse(review.record.place, misfit.what());
        }
        ReviewTerms terms{options_.settings.effort, options_.exact_empties, options_.given_moves};
        review.asked = terms.as_options();
        if (journal_ &&
            results::already_holds(*journal_, with_origin(json_heading_of(review), rules)))
            return;
        if (!terms.given_moves) terms.given_moves = given_moves_in(review.record);
        if (!first_index_) first_index_ = review.index;

        auto moves = review_moves(game, searcher_, options_.settings.book.for_rules(rules).get(),
                                  terms, interrupt_.token(),
                                  [&](double share) { show_progress(review.index, share); });
        status_.clear();
        if (!moves) return;
        review.moves = std::move(*moves);
        if (page_file_ && !add_to_page(review, terms)) return;
        deliver(review);
    }

    /// False if it was interrupted.
    bool add_to_page(const GameReview& review, const ReviewTerms& terms) {
        const auto book = options_.settings.book.for_rules(review.record.game.start().rules());
        std::vector<std::vector<Line>> choices(review.moves.size());
        for (int number = review.moves.back().number; number > 0; --number) {
            status_.show(fmt::format("Game {}, the other moves at {}", review.index, number));
            choices[number - 1] = values_of_all_moves(review.move(number), searcher_, book.get(),
                                                      terms, interrupt_.token());
        }
        status_.clear();
        if (interrupt_.interrupted()) return false;
        page_.add(review, choices);
        return true;
    }

    void deliver(const GameReview& review) {
        const Json object = with_origin(json_of(review), review.record.game.start().rules());
        const bool is_first = summary_.games() == 0;
        std::string text;
        if (writer_) text = writer_->add(annotated_game(review));
        if (options_.csv)
            text = (is_first ? report::reviews_csv_header() : "") + report::review_csv(object);
        if (options_.json) text = json_line(object);
        if (options_.prints_tables()) text = (is_first ? "" : "\n") + report::table_of(review);
        if (journal_) journal_->append(json_line(object));
        if (document_) document_->write(text);
        report::print(text);
        summary_.add(review);
    }

    [[nodiscard]] Json with_origin(Json review, Rules rules) const {
        review["weights"] = weights_identity(options_.settings, rules);
        review["book"] = book_identity(options_.settings, rules);
        if (census_ && options_.work.shard.count > 1) census_->add_to(review);
        return review;
    }

    void show_progress(std::int64_t index, double share_of_game) {
        if (!census_)
            return status_.show(fmt::format("Game {}, {:.0f}%", index, 100 * share_of_game));
        const std::int64_t first = first_index_.value_or(1);
        const double share = (static_cast<double>(index - first) + share_of_game) /
                             static_cast<double>(census_->total - first + 1);
        status_.show(fmt::format("Game {} of {} {}", index, census_->total,
                                 report::progress_bar(share, stopwatch_.elapsed())));
    }

    const AnalyzeOptions& options_;
    Searcher searcher_;
    system::InterruptWatch interrupt_;
    WorkList work_;
    report::StatusLine status_;
    Stopwatch stopwatch_;
    std::optional<results::Census> census_;
    /// Of the first game that this run reviews, which is not 1 after `--resume`.
    std::optional<std::int64_t> first_index_;
    std::optional<results::Journal> journal_;
    std::optional<results::OutputFile> document_;
    std::unique_ptr<formats::Writer> writer_;
    report::PlayerSummary summary_;
    std::optional<results::OutputFile> page_file_;
    report::ReviewPage page_;
};

formats::Format parse_annotated_format(const std::string& name) {
    for (const formats::Format format :
         {formats::Format::Pgn, formats::Format::Sgf, formats::Format::Ggf}) {
        if (lower_case(name) == formats::kFormatNames[static_cast<int>(format)]) return format;
    }
    throw Error{excerpt(name) + " is not pgn, sgf or ggf"};
}

}  // namespace

void add_analyze(Command program) {
    const auto options = std::make_shared<AnalyzeOptions>();
    Command command = program.subcommand("analyze", "Review whole games, move by move");
    options->work.add_to(command);
    add_settings(command, options->settings, {"rules"});
    command.option("--exact", "N", integer_into(options->exact_empties, 0, kSquareCount),
                   "Solve exactly from so many empty squares, whatever the limits");
    command.option("--skip", "N", integer_into(options->given_moves, 0, kSquareCount),
                   "The first N moves were given, and are charged to nobody (default: 8 for XOT)");
    const Option json = command.flag("--json", options->json, "Print JSON Lines, a game to a line");
    const Option csv =
        command.flag("--csv", options->csv, "Print CSV, a move to a row").excludes(json);
    const Option to =
        command
            .option(
                "--to", "FORMAT",
                [options](const std::string& name) {
                    options->format = parse_annotated_format(name);
                },
                "Print the games with their scores and better moves, as pgn, sgf or ggf")
            .excludes(json)
            .excludes(csv);
    command.flag("--summary", options->summary_only, "Print only the summary by player")
        .excludes(json)
        .excludes(csv)
        .excludes(to);
    const Option html = command
                            .option("--html", "FILE", text_into(options->html),
                                    "Also write a web page with a board and a graph")
                            .writes(FileKind::ReviewPage);
    const Option out =
        command
            .option("--out", "FILE", text_into(options->out),
                    "Also add each review to this file: as JSON, unless --csv or --to is given")
            .writes([options](const std::filesystem::path& path) {
                return std::vector{options->target_for(path)};
            });
    command.flag("--resume", options->resume, "Skip the games that --out already holds")
        .needs(out)
        .excludes(html)
        .excludes(csv)
        .excludes(to);
    add_search_settings(command, options->settings);
    add_settings(command, options->settings, {"book"});
    add_quiet_option(command);
    command.on_run([options] { return AnalyzeRun{*options}.run(); });
}

}  // namespace outflank::cli
