#include "tools/commands/book_options.hpp"

#include <condition_variable>
#include <mutex>
#include <random>

#include <fmt/core.h>

#include "tools/cli/readers.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view kEmbeddedBook = "embedded";

}  // namespace

void BuilderOptions::add_to(Command& command) {
    command.option(
        "--depth", "N", integer_into(depth, 1, kSquareCount),
        fmt::format("Of each search (default: the book's own, or {}); no entry is made shallower",
                    book::kUsualDepth.count()));
    add_settings(command, settings, Setting::Group::Engine);
}

BuilderWatch::BuilderWatch(const BuilderOptions& options, double share_to_finish)
    : options_{options}, timer_{[this, share_to_finish](const std::stop_token& done) {
          const std::stop_callback on_interrupt{interrupt_.token(),
                                                [this] { stop_.request_stop(); }};
          std::mutex mutex;
          std::unique_lock lock{mutex};
          const auto await_share = [&](double share) {
              const Seconds end = options_.time.value_or(kLongestBuild) * share;
              std::condition_variable_any{}.wait_for(lock, done, end - stopwatch_.elapsed(),
                                                     [] { return false; });
          };
          await_share(1 - share_to_finish);
          stop_.request_stop();
          await_share(1);
          deadline_.request_stop();
      }} {}

book::Builder::Terms BuilderWatch::terms() {
    const auto show = [this](std::string_view work, std::optional<book::Builder::Share> share) {
        const Seconds elapsed = stopwatch_.elapsed();
        std::string bar;
        if (share) bar = report::progress_bar(share->done, share->total, elapsed);
        if (options_.time)
            bar = report::progress_bar(elapsed.count(), options_.time->count(), elapsed);
        status_.show(fmt::format("{} {}", work, bar));
    };
    return {.searcher = options_.settings.searcher, .depth = options_.depth, .on_progress = show};
}

book::Editor edit_book(const std::filesystem::path& path, std::optional<Rules> rules) {
    system::require_replaceable(path);
    const bool is_book = kind_of_file(path).value_or(FileKind::Book) == FileKind::Book;
    return {path, rules,
            is_book ? book::Editor::IfNoBook::Refuse : book::Editor::IfNoBook::Replace};
}

void save_book(book::Editor& book, const std::filesystem::path& path,
               const std::stop_token& interrupt) {
    constexpr Seconds kUsualSave{1};
    constexpr Seconds kLongestSave{600};
    bool has_told = false;
    bool gave_up = false;
    try {
        book.save([&](Seconds waited) {
            if (waited < kUsualSave) return true;
            if (!std::exchange(has_told, true))
                report::complain(path.string() +
                                 ": waiting for another process that is writing to it");
            gave_up = interrupt.stop_requested() || waited > kLongestSave;
            return !gave_up;
        });
    } catch (const Error& error) {
        if (!gave_up) throw;
        const std::string copy =
            fmt::format("{}.unsaved-{:x}", path.string(), std::random_device{}());
        book.save_copy(copy);
        throw Error{
            fmt::format("{}; this run's work is in {}, for `book merge`", error.what(), copy)};
    }
}

std::shared_ptr<const book::Book> open_book(const std::string& name, std::optional<Rules> rules) {
    if (name == kEmbeddedBook) return book::Book::embedded(rules.value_or(Rules::Othello));
    auto book = book::Book::open(name);
    if (rules) book->require_fit_for(*rules);
    return book;
}

std::optional<Rules> rules_among(std::span<const std::string> names, std::optional<Rules> asked) {
    if (asked) return asked;
    for (const std::string& name : names) {
        if (name != kEmbeddedBook && kind_of_file(name) == FileKind::Book) {
            return book::Book::open(name)->rules();
        }
    }
    return std::nullopt;
}

Command::Reader writable_book_into(std::filesystem::path& path) {
    return [&path](const std::string& name) {
        if (name == kEmbeddedBook) {
            throw Error{
                "the embedded book cannot be changed: name a file, and take it in with "
                "`book merge embedded --out FILE`"};
        }
        path = name;
    };
}

bool fits_book(const book::Graph& book, const formats::Record& record, Inputs& inputs) {
    const Rules rules = record.game.start().rules();
    if (rules == book.rules()) return true;
    inputs.refuse(record.place, fmt::format("this is {}, and the book is for {}",
                                            rule_set(rules).name, rule_set(book.rules()).name));
    return false;
}

}  // namespace outflank::cli
