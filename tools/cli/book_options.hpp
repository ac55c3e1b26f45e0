// What the commands of `book` share.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "tools/book/workshop.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/shared_options.hpp"

namespace outflank::cli {

/// The options of a command that searches for a book's leaves.
struct StudyOptions {
    EngineOptions engine = EngineOptions::for_whole_machine();
    Depth depth = book::kUsualDepth;
    std::optional<Seconds> time;

    void add_to(Command& command);
    [[nodiscard]] book::Workshop::Terms load() const;
};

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
