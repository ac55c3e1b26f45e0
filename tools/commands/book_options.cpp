#include "tools/commands/book_options.hpp"

#include <condition_variable>
#include <mutex>

#include <fmt/core.h>

#include "tools/cli/readers.hpp"

namespace outflank::cli {
namespace {

constexpr std::string_view kEmbeddedBook = "embedded";

}  // namespace

void BuilderOptions::add_to(Command& command) {
    command.option("--depth", "N", integer_into(depth, 1, kSquareCount),
                   fmt::format("Of each search (default {})", depth.count()));
    add_settings(command, settings, Setting::Group::Engine);
}

BuilderWatch::BuilderWatch(const BuilderOptions& options)
    : options_{options}, timer_{[this](const std::stop_token& done) {
          const std::stop_callback on_interrupt{interrupt_.token(),
                                                [this] { stop_.request_stop(); }};
          std::mutex mutex;
          std::unique_lock lock{mutex};
          std::condition_variable_any{}.wait_for(lock, done, options_.time.value_or(kLongestBuild),
                                                 [] { return false; });
          stop_.request_stop();
      }} {}

book::Builder::Terms BuilderWatch::terms(bool saves) {
    const auto show = [this](std::string_view work, std::optional<book::Builder::Share> share) {
        const Seconds elapsed = stopwatch_.elapsed();
        std::string bar;
        if (share) bar = report::progress_bar(share->done, share->total, elapsed);
        if (options_.time)
            bar = report::progress_bar(elapsed.count(), options_.time->count(), elapsed);
        status_.show(fmt::format("{} {}", work, bar));
    };
    return {options_.settings.searcher, options_.depth, saves, show};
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
        std::error_code ignored;
        if (name != kEmbeddedBook && std::filesystem::exists(name, ignored)) {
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
