// What the commands of `book` share.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <thread>

#include "base/host/signals.hpp"
#include "player/book/builder.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {

inline constexpr Seconds kLongestBuild{1e9};

/// The options of a command that searches for a book's leaves.
struct BuilderOptions {
    Settings settings = Settings::for_whole_machine();
    std::optional<Depth> depth;
    std::optional<Seconds> time;

    void add_to(Command& command);
};

/// Shows a builder's progress, and stops it when the time is up or the user interrupts.
class BuilderWatch {
public:
    /// The work is stopped so much of the time early, which is left for `Builder::finish`.
    explicit BuilderWatch(const BuilderOptions& options, double share_to_finish = 0);

    [[nodiscard]] book::Builder::Terms terms();
    [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }
    /// Is stopped when all of the time is up, and by nothing else.
    [[nodiscard]] std::stop_token deadline() const { return deadline_.get_token(); }
    [[nodiscard]] const system::InterruptWatch& interrupt() const { return interrupt_; }
    void clear() { status_.clear(); }

private:
    const BuilderOptions& options_;
    Stopwatch stopwatch_;
    report::StatusLine status_;
    system::InterruptWatch interrupt_;
    std::stop_source stop_;
    std::stop_source deadline_;
    std::jthread timer_;
};

/// For changing a file that has passed the gate.
[[nodiscard]] book::Editor edit_book(const std::filesystem::path& path, std::optional<Rules> rules);

/// Waits for any other writer, and says so. If that lasts, or outlasts an interrupt, the work goes
/// to a file of its own and this throws `Error`.
void save_book(book::Editor& book, const std::filesystem::path& path,
               const std::stop_token& interrupt);

/// For reading. The name `embedded` means the book in the binary.
[[nodiscard]] std::shared_ptr<const book::Book> open_book(const std::string& name,
                                                          std::optional<Rules> rules);

/// The rules that were asked for, or else those of the first of these books that is a file. They
/// say which embedded book is meant.
[[nodiscard]] std::optional<Rules> rules_among(std::span<const std::string> names,
                                               std::optional<Rules> asked);

/// Reads the name of a book that is to be written.
[[nodiscard]] Command::Reader writable_book_into(std::filesystem::path& path);

/// Refuses a record that is played by other rules.
[[nodiscard]] bool fits_book(const book::Graph& book, const formats::Record& record,
                             Inputs& inputs);

void add_book_building(Command book);
void add_book_exchange(Command book);

}  // namespace outflank::cli
