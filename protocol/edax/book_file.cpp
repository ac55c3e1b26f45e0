#include "protocol/edax/book_file.hpp"

#include <limits>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/system/files.hpp"
#include "player/book/foreign/import.hpp"
#include "player/file_kind.hpp"
#include "protocol/protocol.hpp"

namespace outflank::protocol::edax {
namespace {

bool is_foreign_book(const std::filesystem::path& file) {
    const std::optional<FileKind> kind = kind_of_file(file);
    return kind == FileKind::EdaxBook || kind == FileKind::EgaroucidBook;
}

std::shared_ptr<const book::Book> converted_book(const std::filesystem::path& file) {
    struct Converted {
        std::string bytes;
        std::optional<book::Book> book;
    };
    const auto converted = std::make_shared<Converted>();
    const std::string foreign = system::read_file(file, std::numeric_limits<std::uint64_t>::max());
    try {
        book::import_book(
            foreign, [&](std::string_view bytes) { converted->bytes += bytes; },
            [&](const std::string& fault) { log_line(file.string() + ": " + fault); });
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", file.string(), error.what())};
    }
    return {converted, &converted->book.emplace(converted->bytes, file.string())};
}

std::shared_ptr<const book::Book> book_in(const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
        warn(file.string() + ": there is no such book, so none is used");
        return nullptr;
    }
    return is_foreign_book(file) ? converted_book(file) : book::Book::open(file);
}

}  // namespace

void open_book(ConsoleSettings& settings) {
    BookUse& book = settings.session.book;
    book.is_on = settings.uses_book.value_or(book.is_on || !settings.book_file.empty());
    if (!book.is_on || settings.book_file.empty()) return;
    if (!book.own || book.own->name() != settings.book_file) book.own = book_in(settings.book_file);
    book.is_on = book.own != nullptr;
}

std::filesystem::path book_to_store_in(const ConsoleSettings& settings) {
    const auto& own = settings.session.book.own;
    std::filesystem::path file = settings.book_file;
    if (file.empty() && own) file = own->name();
    if (file.empty()) throw Error{"name a book to store games in, with book-file"};
    if (!is_foreign_book(file)) return file;
    throw Error{file.string() + " is only read; convert it with \"outflank book import\""};
}

}  // namespace outflank::protocol::edax
