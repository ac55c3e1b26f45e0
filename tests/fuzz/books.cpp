#include "tests/fuzz/books.hpp"

#include <cstdlib>

#include "player/book/book.hpp"
#include "player/book/foreign/import.hpp"
#include "player/book/prospects.hpp"

namespace outflank::fuzz {

void check_importer(std::string_view /*importer*/, std::string_view bytes) {
    if (bytes.empty()) return;
    std::string foreign = bytes.front() % 2 == 0 ? "XADEKOOB\4" : "DICUORAGE\3";
    std::string converted;
    try {
        book::import_book(
            foreign.append(bytes.substr(1)), [&](std::string_view more) { converted += more; },
            [](const std::string&) {});
    } catch (const Error&) {
        if (!converted.empty()) std::abort();
        return;
    }
    const book::Book book{converted, "imported"};
    for (std::uint64_t index = 0; index < book.size(); ++index) {
        const Position position = book.position_of(book.at(index).board());
        for (const Line& line : book::lines_of(book, position)) {
            Game game{position};
            for (const Move move : line.pv) game.play(move);
        }
    }
}

}  // namespace outflank::fuzz
