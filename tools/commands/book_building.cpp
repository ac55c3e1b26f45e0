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
    std::uint64_t first_size = book.size();
    BuilderWatch watch;
    book::Builder builder;

    BuildRun(const BuildingOptions& options, std::optional<Rules> rules)
        : book{options.book, rules},
          watch{options.builder},
          builder{book, watch.terms(true), watch.token()} {
        system::require_replaceable(options.book);
    }

    ExitStatus finish() {
        builder.finish();
        watch.clear();
        report::print(fmt::format("{} positions, {} of them new\n", with_commas(book.size()),
                                  with_commas(book.size() - first_size)));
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
    BuildRun build{options, origin ? origin->rules() : rules};
    const Game line = line_to_root(options.root, build.book);
    book::GrowthPlan plan{line.position(), options.plies_per_disc, options.fewest_empties};
    if (origin) {
        build.book.absorb({&origin, 1});
        build.book.back_up_all();
        build.book.set_shard(shard);
        // Each leaf of the origin belongs to one shard, with all that grows from it.
        plan.is_own = [&](Board board) {
            return shard.includes(1 + static_cast<std::int64_t>(board.hash() >> 32)) ||
                   !origin->find(board);
        };
    }
    if (options.root) build.builder.settle(book::boards_of(line, 0));
    build.builder.grow(plan, options.positions);
    return build.finish();
}

/// False if it was stopped before the last game.
bool add_all(Inputs& inputs, const BuildingOptions& options, BuildRun& build) {
    constexpr std::size_t kGamesPerThreadAtOnce = 4;
    const std::size_t at_once = kGamesPerThreadAtOnce * options.builder.settings.searcher.threads;
    book::Builder& builder = build.builder;
    std::vector<Game> games;
    while (std::optional<NumberedRecord> next = inputs.next()) {
        if (builder.is_stopped()) return false;
        if (options.shard.includes(next->index) && fits_book(build.book, next->record, inputs)) {
            games.push_back(std::move(next->record.game));
        }
        if (games.size() < at_once) continue;
        if (!builder.add(std::exchange(games, {}), options.fewest_empties)) return false;
    }
    return !build.watch.interrupt().interrupted() && builder.add(games, options.fewest_empties);
}

ExitStatus add_to_book(const BuildingOptions& options) {
    BuildRun build{options, options.builder.settings.rules};
    Inputs inputs{options.inputs, build.book.rules(), build.watch.interrupt().token()};
    const bool is_complete = add_all(inputs, options, build);
    if (is_complete) {
        build.builder.count_games();
        if (options.shard.count > 1) build.book.set_shard(options.shard);
    }
    build.finish();
    if (!is_complete) report::print("Games are left. The same command goes on from here.\n");
    return inputs.finish();
}

ExitStatus deepen_book(const BuildingOptions& options) {
    BuildRun build{options, book::Book::open(options.book)->rules()};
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
            .required();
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
                "Grow only from this line or position (default: the start)");
    grow.option("--from", "BOOK", text_into(options->origin),
                "Take this book in first: a file, or `embedded`");
}

}  // namespace outflank::cli
