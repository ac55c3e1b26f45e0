// `book`, and its commands that only read.
#include "player/book/reports.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/commands/book_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

struct ReadingOptions {
    std::string book;
    std::vector<std::string> inputs;
    Settings settings;
    bool json = false;
};

ExitStatus show_book_moves(const ReadingOptions& options) {
    const auto book = open_book(options.book, options.settings.rules);
    const auto show = [&](const Position& position) {
        const Position turn = position.must_pass() ? position.after(Move::pass()) : position;
        report::print(options.json ? book::json_of_moves(*book, turn)
                                   : book::table_of_moves(*book, turn));
    };
    if (options.inputs.empty()) show(Position{book->rules()});
    Inputs inputs{options.inputs, book->rules()};
    while (const std::optional<NumberedRecord> next = inputs.next()) {
        if (!fits_book(*book, next->record, inputs)) continue;
        if (next->index > 1 && !options.json) report::print("\n");
        show(next->record.game.position());
    }
    return inputs.finish();
}

ExitStatus show_book_statistics(const ReadingOptions& options) {
    const auto book = open_book(options.book, options.settings.rules);
    report::print(options.json ? book::json_of_statistics(*book)
                               : book::table_of_statistics(*book));
    return ExitStatus::Done;
}

ExitStatus check_book(const ReadingOptions& options) {
    Refusals faults;
    const auto book = open_book(options.book, options.settings.rules);
    const Stopwatch stopwatch;
    report::StatusLine status;
    const auto report_fault = [&](const std::string& fault) {
        status.clear();
        faults.report(fault);
    };
    const std::string summary = book::check(*book, report_fault, [&](std::uint64_t done) {
        status.show(report::progress_bar(done, book->size(), stopwatch.elapsed()));
    });
    status.clear();
    report::print(summary);
    return faults.finish();
}

}  // namespace

void add_book(Command program) {
    Command book =
        program.subcommand("book", "Build, inspect, merge, import and export opening books");
    add_book_building(book);

    const auto options = std::make_shared<ReadingOptions>();
    const auto add_reader = [&](const std::string& name, const std::string& help, auto run) {
        Command command = book.subcommand(name, help);
        command.option("book", "BOOK", text_into(options->book), "A file, or `embedded`")
            .reads()
            .required();
        add_settings(command, options->settings, {"rules"});
        command.on_run([options, run] { return run(*options); });
        return command;
    };
    Command show = add_reader("show", "List the moves and values at a position", show_book_moves);
    show.option("input", "INPUT", append_to(options->inputs),
                "Positions or games (default: the start)")
        .reads()
        .repeatable();
    show.flag("--json", options->json, "Print JSON Lines");
    add_reader("stats", "Count the positions", show_book_statistics)
        .flag("--json", options->json, "Print JSON");
    add_reader("check", "Read every position, and report any damage", check_book);

    add_book_exchange(book);
    book.on_run([]() -> ExitStatus {
        throw UsageError{
            "book needs one of grow, add, deepen, show, stats, check, merge, import and export"};
    });
}

}  // namespace outflank::cli
