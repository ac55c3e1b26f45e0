// `book merge`, `book import` and `book export`.
#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/system/file_copy.hpp"
#include "base/text.hpp"
#include "player/book/foreign/edax_book.hpp"
#include "tools/cli/readers.hpp"
#include "tools/commands/book_options.hpp"
#include "tools/report/output.hpp"
#include "tools/results/output_file.hpp"
#include "tools/results/shard_check.hpp"

namespace outflank::cli {
namespace {

struct ExchangeOptions {
    std::vector<std::string> sources;
    std::filesystem::path out;
    BuilderOptions builder;
};

void say_size(std::uint64_t positions) {
    report::print(with_commas(positions) + " positions\n");
}

ExitStatus merge_books(const ExchangeOptions& options) {
    Refusals refusals;
    results::ShardCheck shards{[&refusals](const std::string& fault) { refusals.report(fault); }};
    std::vector<std::string> names = options.sources;
    names.push_back(options.out.string());
    const std::optional<Rules> rules = rules_among(names, options.builder.settings.rules);
    std::vector<std::shared_ptr<const book::Book>> books;
    for (const std::string& name : options.sources) {
        books.push_back(open_book(name, rules));
        if (books.back()->shard().count > 1) shards.note(books.back()->shard(), name);
    }
    book::Editor merged = edit_book(options.out, books.front()->rules());
    if (shards.lacks(merged.shard())) shards.note(merged.shard(), options.out.string());
    shards.finish();
    merged.absorb(books);
    merged.back_up_all();
    merged.set_shard({});
    save_book(merged, options.out, system::InterruptWatch{}.token());
    say_size(merged.size());
    return refusals.finish();
}

ExitStatus import_foreign_book(const ExchangeOptions& options) {
    const std::string& name = options.sources.front();
    system::FileCopy source{name};
    const std::string_view foreign = source.fetch(source.bytes());
    results::OutputFile file{options.out};
    Refusals refusals;
    std::uint64_t size = 0;
    bool is_writing = false;
    try {
        size = book::import_book(
            foreign,
            [&](std::string_view bytes) {
                is_writing = true;
                file.write(bytes);
            },
            [&](const std::string& fault) { refusals.report(fmt::format("{}: {}", name, fault)); });
    } catch (const Error& error) {
        if (is_writing) throw;
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
    const ExitStatus status = refusals.finish();
    file.finish(status == ExitStatus::Done);
    say_size(size);
    return status;
}

ExitStatus export_book(const ExchangeOptions& options) {
    if (lower_case(options.out.extension().string()).starts_with(".egbk")) {
        throw UsageError{
            "--out: that is a name for Egaroucid's format, and only Edax's is written"};
    }
    book::Editor book{open_book(options.sources.front(), options.builder.settings.rules)};
    book::require_fit_for_edax(book.rules());
    results::OutputFile file{options.out};
    BuilderWatch watch{options.builder};
    book::Builder builder{book, watch.terms(), watch.token()};
    if (!builder.mend(book::LeafSearch::Leaves::Missing)) return ExitStatus::Interrupted;
    builder.finish();
    watch.clear();
    book::write_edax_book(book, [&file](std::string_view bytes) { file.write(bytes); });
    file.finish(true);
    say_size(book.size());
    return ExitStatus::Done;
}

}  // namespace

void add_book_exchange(Command book) {
    const auto options = std::make_shared<ExchangeOptions>();
    const auto add_out = [&](Command& command, const std::string& help, FileKind kind,
                             results::Writing writing, auto run) {
        command.option("--out", "FILE", writable_book_into(options->out), help)
            .writes(kind, writing)
            .required();
        add_quiet_option(command);
        command.on_run([options, run] { return run(*options); });
    };
    Command merge = book.subcommand("merge", "Join books, or the shards of one");
    merge.option("books", "BOOK", append_to(options->sources), "Files, or `embedded`")
        .reads()
        .required()
        .repeatable();
    add_out(merge, "The book to add them to, which may be new", FileKind::Book,
            results::Writing::Update, merge_books);
    add_settings(merge, options->builder.settings, {"rules"});

    Command from = book.subcommand("import", "Convert Edax's book.dat or Egaroucid's .egbk3");
    from.option("file", "FILE", append_to(options->sources), "The other program's book")
        .reads()
        .required();
    add_out(from, "A new book", FileKind::Book, results::Writing::Create, import_foreign_book);

    Command to =
        book.subcommand("export", "Write Edax's book.dat, with any leaves that are missing");
    to.option("book", "BOOK", append_to(options->sources), "A file, or `embedded`")
        .reads()
        .required();
    add_out(to, "A new file for Edax", FileKind::EdaxBook, results::Writing::Create, export_book);
    add_settings(to, options->builder.settings, {"rules"});
    options->builder.add_to(to);
}

}  // namespace outflank::cli
