#include "tools/cli/book_options.hpp"

#include <fmt/core.h>

#include "tools/cli/readers.hpp"

namespace outflank::cli {

void StudyOptions::add_to(Command& command) {
    command.option("--depth", "N", integer_into(depth, 1, kSquareCount),
                   fmt::format("Of each search (default {})", depth.count()));
    engine.add_to(command);
}

book::Workshop::Terms StudyOptions::load() const {
    return {.searcher = engine.load(), .depth = depth, .time = time};
}

std::shared_ptr<const book::Book> open_book(const std::string& name, std::optional<Rules> rules) {
    if (name == "embedded") return book::Book::embedded(rules.value_or(Rules::Othello));
    auto book = book::Book::open(name);
    if (rules) book->require_fit_for(*rules);
    return book;
}

bool fits_book(const book::Graph& book, const formats::Record& record, Inputs& inputs) {
    const Rules rules = record.game.start().rules();
    if (rules == book.rules()) return true;
    inputs.refuse(record.place, fmt::format("this is {}, and the book is for {}",
                                            rule_set(rules).name, rule_set(book.rules()).name));
    return false;
}

}  // namespace outflank::cli
