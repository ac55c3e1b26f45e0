// `book grow`, `book add` and `book deepen`.
#include <array>
#include <limits>

#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"
#include "tools/cli/readers.hpp"
#include "tools/commands/book_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

/// Of `--time`: what a run that adds positions keeps for replacing the leaves that it has spent.
constexpr double kShareForSpentLeaves = 0.1;

struct BuildingOptions {
    std::filesystem::path book;
    BuilderOptions builder;
    int fewest_empties = book::kUsualFewestEmpties;
    std::vector<std::string> inputs;
    std::optional<std::uint64_t> positions;
    double plies_per_disc = book::kUsualPliesPerDisc;
    std::optional<std::string> root;
    std::optional<std::string> origin;
    Shard shard;
};

/// One run of work on a book, which ends with a save even if it is interrupted.
struct BuildRun {
    book::Editor book;
    BuilderWatch watch;
    book::Builder builder;

    BuildRun(const BuildingOptions& options, book::Editor opened,
             double share_to_finish = kShareForSpentLeaves)
        : book{std::move(opened)},
          watch{options.builder, share_to_finish},
          builder{book, terms_for(options.book), watch.token()} {}

    book::Builder::Terms terms_for(const std::filesystem::path& path) {
        book::Builder::Terms terms = watch.terms();
        terms.save = [this, path] { save_book(book, path, watch.interrupt().token()); };
        return terms;
    }

    ExitStatus finish() {
        const bool has_all_leaves = builder.finish(watch.deadline());
        watch.clear();
        report::print(fmt::format("{} positions, {} of them new\n", with_commas(book.size()),
                                  with_commas(builder.positions_added())));
        if (!has_all_leaves)
            report::print("The time ran out with some leaves missing. `book deepen` finds them.\n");
        return watch.interrupt().interrupted() ? ExitStatus::Interrupted : ExitStatus::Done;
    }
};

Game line_to_root(const std::optional<std::string>& root, const book::Graph& book) {
    if (!root) return Game{Position{book.rules()}};
    Game line = read_only_record(*root, book.rules()).game;
    if (line.start().rules() != book.rules()) throw Error{"--root: the book is for other rules"};
    return line;
}

ExitStatus grow_book(const BuildingOptions& options) {
    const Shard shard = options.shard;
    const std::optional<Rules> rules =
        rules_among(std::array{options.book.string()}, options.builder.settings.rules);
    const auto origin = options.origin ? open_book(*options.origin, rules) : nullptr;
    if (shard.count > 1 && !origin) throw UsageError{"--shard needs --from"};
    book::Editor opened = edit_book(options.book, origin ? origin->rules() : rules);
    const Game line = line_to_root(options.root, opened);
    book::GrowthPlan plan{line.position(), options.plies_per_disc, options.fewest_empties};
    if (origin) {
        opened.absorb({&origin, 1});
        opened.back_up_all();
        opened.set_shard(shard);
        // Each leaf of the origin belongs to one shard, with all that grows from it.
        plan.is_own = [&](Board board) {
            return shard.includes(1 + static_cast<std::int64_t>(board.hash() >> 32)) ||
                   !origin->find(board);
        };
    }
    BuildRun build{options, std::move(opened)};
    if (options.root)
        build.builder.settle(book::CountedLine::of(line, 0).boards(build.book.rules()));
    build.builder.grow(plan, options.positions);
    return build.finish();
}

/// Only the year of the date counts, since some formats keep no more.
std::string occasion_of(const formats::Record& record) {
    const std::string facts =
        fmt::format("{}\n{}\n{}\n{}", record.players.black, record.players.white, record.event,
                    record.date.substr(0, 4));
    return lower_case(trimmed(facts));
}

/// False if it was stopped before the last game.
bool add_all(Inputs& inputs, const BuildingOptions& options, BuildRun& build) {
    constexpr std::size_t kGamesPerThreadAtOnce = 4;
    const std::size_t at_once = kGamesPerThreadAtOnce * options.builder.settings.searcher.threads;
    book::Builder& builder = build.builder;
    std::vector<book::BookGame> games;
    while (std::optional<NumberedRecord> next = inputs.next()) {
        if (builder.is_stopped()) return false;
        if (options.shard.includes(next->index) && fits_book(build.book, next->record, inputs)) {
            games.push_back({std::move(next->record.game), occasion_of(next->record)});
        }
        if (games.size() < at_once) continue;
        if (!builder.add(std::exchange(games, {}), options.fewest_empties)) return false;
    }
    return !build.watch.interrupt().interrupted() && builder.add(games, options.fewest_empties);
}

ExitStatus add_to_book(const BuildingOptions& options) {
    BuildRun build{options, edit_book(options.book, options.builder.settings.rules)};
    Inputs inputs{options.inputs, build.book.rules(), build.watch.interrupt().token()};
    const bool is_complete = add_all(inputs, options, build);
    if (is_complete && options.shard.count > 1) build.book.set_shard(options.shard);
    build.finish();
    if (!is_complete) report::print("Games are left. The same command goes on from here.\n");
    return inputs.finish();
}

ExitStatus deepen_book(const BuildingOptions& options) {
    BuildRun build{options, edit_book(options.book, book::Book::open(options.book)->rules()), 0};
    const bool is_complete = build.builder.mend(book::LeafSearch::Leaves::AlsoShallow);
    const ExitStatus status = build.finish();
    if (!is_complete) report::print("Positions are left. The same command goes on from here.\n");
    return status;
}

}  // namespace

void add_book_building(Command book) {
    const auto options = std::make_shared<BuildingOptions>();
    const auto add_builder = [&](const std::string& name, const std::string& help, auto run) {
        Command command = book.subcommand(name, help);
        command.option("book", "BOOK", writable_book_into(options->book), "The file to work on")
            .writes(FileKind::Book, results::Writing::Update)
            .required();
        add_quiet_option(command);
        command.option("--time", "SECONDS",
                       decimal_into(options->builder.time, 0, kLongestBuild.count()),
                       "Stop after so long");
        options->builder.add_to(command);
        command.on_run([options, run] { return run(*options); });
        return command;
    };
    Command grow = add_builder("grow", "Start a book, or extend its likeliest lines", grow_book);
    Command add = add_builder("add", "Add the openings of games", add_to_book);
    add_builder("deepen", "Search again wherever the book is shallower than --depth", deepen_book);

    for (Command* command : {&grow, &add}) {
        add_settings(*command, options->builder.settings, {"rules"});
        command->option("--empties", "N", integer_into(options->fewest_empties, 0, kSquareCount),
                        fmt::format("Add no position with fewer empty squares (default {})",
                                    options->fewest_empties));
        add_shard_option(*command, options->shard);
    }
    add_inputs_argument(add, options->inputs);
    grow.option("--positions", "N",
                integer_into(options->positions, 1, std::numeric_limits<std::int64_t>::max()),
                "Stop when the book has so many");
    grow.option(
        "--plies-per-disc", "N", decimal_into(options->plies_per_disc, 0, 1000),
        fmt::format("How much sooner a line ends for each disc that it concedes (default {})",
                    options->plies_per_disc));
    grow.option("--root", "INPUT", text_into(options->root),
                "Grow only from this line or position (default: the start)")
        .reads();
    grow.option("--from", "BOOK", text_into(options->origin),
                "Take this book in first: a file, or `embedded`")
        .reads();
}

}  // namespace outflank::cli
