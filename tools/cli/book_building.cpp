// `book grow`, `book add` and `book deepen`.
#include <array>
#include <limits>

#include <fmt/core.h>

#include "engine/system/files.hpp"
#include "engine/system/signals.hpp"
#include "tools/cli/book_options.hpp"
#include "tools/cli/readers.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

struct BuildingOptions {
    std::filesystem::path book;
    std::optional<Rules> rules;
    StudyOptions study;
    int fewest_empties = book::kUsualFewestEmpties;
    std::vector<std::string> inputs;
    std::optional<std::uint64_t> positions;
    double plies_per_disc = book::kUsualPliesPerDisc;
    std::optional<std::string> root;
    std::optional<std::string> origin;
    Shard shard;
};

/// One run of work on a book, which ends with a save even if it is interrupted.
struct Sitting {
    book::Workbook book;
    std::uint64_t first_size = book.size();
    system::InterruptWatch interrupt;
    book::Workshop workshop;

    Sitting(const BuildingOptions& options, std::optional<Rules> rules)
        : book{options.book, rules}, workshop{book, options.study.load(), interrupt.token()} {
        system::require_replaceable(options.book);
    }

    ExitStatus finish() {
        workshop.finish();
        report::print(fmt::format("{} positions, {} of them new\n",
                                  report::with_commas(book.size()),
                                  report::with_commas(book.size() - first_size)));
        return interrupt.interrupted() ? ExitStatus::Interrupted : ExitStatus::Done;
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
        rules_among(std::array{options.book.string()}, options.rules);
    const auto origin = options.origin ? open_book(*options.origin, rules) : nullptr;
    if (shard.count > 1 && !origin) throw UsageError{"--shard needs --from"};
    Sitting sitting{options, origin ? origin->rules() : rules};
    const Game line = line_to_root(options.root, sitting.book);
    book::GrowthPlan plan{line.position(), options.plies_per_disc, options.fewest_empties};
    if (origin) {
        sitting.book.absorb({&origin, 1});
        sitting.book.back_up_all();
        sitting.book.set_shard(shard);
        // Each leaf of the origin belongs to one shard, with all that grows from it.
        plan.is_own = [&](Board board) {
            return shard.includes(1 + static_cast<std::int64_t>(board.hash() >> 32)) ||
                   !origin->find(board);
        };
    }
    if (options.root) sitting.workshop.settle(book::boards_of(line, 0));
    sitting.workshop.grow(plan, options.positions);
    return sitting.finish();
}

/// False if it was stopped before the last game.
bool add_all(Inputs& inputs, const BuildingOptions& options, Sitting& sitting) {
    constexpr std::size_t kGamesPerThreadAtOnce = 4;
    const std::size_t at_once = kGamesPerThreadAtOnce * options.study.engine.searcher.threads;
    book::Workshop& workshop = sitting.workshop;
    std::vector<Game> games;
    while (std::optional<NumberedRecord> next = inputs.next()) {
        if (workshop.is_stopped()) return false;
        if (options.shard.includes(next->index) && fits_book(sitting.book, next->record, inputs)) {
            games.push_back(std::move(next->record.game));
        }
        if (games.size() < at_once) continue;
        if (!workshop.add(std::exchange(games, {}), options.fewest_empties)) return false;
    }
    return !sitting.interrupt.interrupted() && workshop.add(games, options.fewest_empties);
}

ExitStatus add_to_book(const BuildingOptions& options) {
    Sitting sitting{options, options.rules};
    Inputs inputs{options.inputs, sitting.book.rules(), sitting.interrupt.token()};
    const bool is_complete = add_all(inputs, options, sitting);
    if (is_complete) {
        sitting.workshop.count_games();
        if (options.shard.count > 1) sitting.book.set_shard(options.shard);
    }
    sitting.finish();
    if (!is_complete) report::print("Games are left. The same command goes on from here.\n");
    return inputs.finish();
}

ExitStatus deepen_book(const BuildingOptions& options) {
    Sitting sitting{options, book::Book::open(options.book)->rules()};
    const bool is_complete = sitting.workshop.mend(book::Study::Leaves::AlsoShallow);
    const ExitStatus status = sitting.finish();
    if (!is_complete) report::print("Positions are left. The same command goes on from here.\n");
    return status;
}

}  // namespace

void add_book_building(Command book) {
    constexpr double kLongestTime = 1e9;
    const auto options = std::make_shared<BuildingOptions>();
    const auto add_builder = [&](const std::string& name, const std::string& help, auto run) {
        Command command = book.subcommand(name, help);
        command.option("book", "BOOK", writable_book_into(options->book), "The file to work on")
            .required();
        command.option("--time", "SECONDS", decimal_into(options->study.time, 0, kLongestTime),
                       "Stop after so long");
        options->study.add_to(command);
        command.on_run([options, run] { return run(*options); });
        return command;
    };
    Command grow = add_builder("grow", "Start a book, or extend its likeliest lines", grow_book);
    Command add = add_builder("add", "Add the openings of games", add_to_book);
    add_builder("deepen", "Search again wherever the book is shallower than --depth", deepen_book);

    for (Command* command : {&grow, &add}) {
        add_rules_option(*command, options->rules);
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
