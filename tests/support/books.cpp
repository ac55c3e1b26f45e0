#include "tests/support/books.hpp"

#include <cmath>

#include <fmt/core.h>

#include "player/book/prospects.hpp"
#include "search/searcher.hpp"

namespace outflank::test {

void study_games(book::Editor& book, std::span<const Game> games, Depth depth) {
    Searcher searcher{{.hash = Mebibytes{1}}};
    const auto search_each = [&](std::span<const Request> requests, const auto& receive) {
        for (std::size_t i = 0; i < requests.size(); ++i) receive(i, searcher.search(requests[i]));
    };
    std::vector<book::BookGame> listed;
    book::LeafSearch study{book, depth, search_each};
    for (const Game& game : games) listed.push_back({game});
    study.add(listed, 0);
    book.back_up_all();
}

std::string bytes_of(const book::Editor& book) {
    std::string bytes;
    book::Encoder encoder{{book.rules(), book.size()},
                          [&](std::string_view more) { bytes += more; }};
    book.for_each([&](const book::Entry& entry) { encoder.add(entry); });
    encoder.finish();
    return bytes;
}

void pad_book(book::Editor& book, int count) {
    Random random{70};
    for (int i = 0; i < count; ++i) {
        book.put(
            {{Bitboard{random.bits()}, kNoSquares}, to_score(kWipeOut), std::nullopt, Depth{1}});
    }
}

std::string rounded_moves(const book::Graph& book, const Position& position) {
    std::vector<book::Prospect> moves = book::prospects_of(book, position).moves;
    std::ranges::sort(moves, {}, [](const book::Prospect& move) { return move.square.index(); });
    std::string text;
    for (const book::Prospect& move : moves) {
        text += fmt::format("{}{}{:+}{}", text.empty() ? "" : " ", move.square.name(),
                            std::lround(in_discs(move.score)), move.is_link ? "" : "*");
    }
    return text;
}

}  // namespace outflank::test
