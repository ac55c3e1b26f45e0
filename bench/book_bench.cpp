// Large books: importing, opening, looking up and learning. Items are positions.
#include <filesystem>

#include <benchmark/benchmark.h>

#include "base/bytes.hpp"
#include "base/system/files.hpp"
#include "player/book/book.hpp"
#include "player/book/foreign/import.hpp"
#include "player/book/leaf_search.hpp"
#include "player/book/prospects.hpp"
#include "search/searcher.hpp"

namespace outflank::book {
namespace {

/// The positions of random games, from the move at which they begin to differ.
class RandomPositions {
public:
    Position next() {
        constexpr int kMostEmpties = 46;
        do {
            if (position_.legal_squares().none()) position_ = Position{};
            position_ = position_.after(random_.pick(position_.legal_squares()));
        } while (position_.empties() > kMostEmpties || position_.legal_squares().none());
        return position_;
    }

private:
    Random random_{6};
    Position position_;
};

std::string edax_book_of(std::int64_t size) {
    std::string bytes = "XADEKOOB\4";
    bytes.resize(38);
    append_value(bytes, static_cast<std::int32_t>(size));
    for (RandomPositions positions; size > 0; --size) {
        const Position position = positions.next();
        append_value(bytes, position.board());
        bytes.append(25, '\0') += static_cast<char>(position.legal_squares().first().index());
    }
    return bytes;
}

/// A temporary file with an imported book.
struct BookOnDisk {
    std::filesystem::path path = std::filesystem::temp_directory_path() / "outflank-bench.book";

    explicit BookOnDisk(std::string_view foreign) {
        system::Replacement file{path};
        import_book(
            foreign, [&file](std::string_view bytes) { file.write(bytes); },
            [](const std::string&) {});
        file.commit();
    }
    BookOnDisk(const BookOnDisk&) = delete;
    BookOnDisk& operator=(const BookOnDisk&) = delete;
    ~BookOnDisk() {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }
};

void book_import(benchmark::State& state) {
    const std::string foreign = edax_book_of(state.range(0));
    while (state.KeepRunningBatch(state.range(0)))
        benchmark::DoNotOptimize(BookOnDisk{foreign}.path);
    state.SetItemsProcessed(state.iterations());
}

const std::filesystem::path& large_book() {
    static const BookOnDisk file{edax_book_of(10'000'000)};
    return file.path;
}

void book_open(benchmark::State& state) {
    const std::filesystem::path& path = large_book();
    while (state.KeepRunning()) benchmark::DoNotOptimize(Book::open(path));
}

/// Of positions that are in the book, each for the first time.
template <typename LookUp>
void time_look_ups(benchmark::State& state, LookUp look_up) {
    const auto book = Book::open(large_book());
    RandomPositions source;
    std::vector<Position> positions;
    positions.reserve(state.max_iterations);
    while (std::ssize(positions) < static_cast<std::int64_t>(state.max_iterations)) {
        positions.push_back(source.next());
    }
    for (auto next = positions.begin(); state.KeepRunning(); ++next) {
        benchmark::DoNotOptimize(look_up(*book, *next));
    }
}

void book_find(benchmark::State& state) {
    time_look_ups(state, [](const Book& book, const Position& position) {
        return book.find(canonical(position.board()));
    });
}

void book_moves(benchmark::State& state) {
    time_look_ups(state, prospects_of);
}

/// With the save, and with searches that take next to no time.
void book_learn(benchmark::State& state) {
    const std::filesystem::path& path = large_book();
    Searcher searcher;
    const auto search_each = [&](std::span<const Request> requests, const auto& receive) {
        for (std::size_t i = 0; i < requests.size(); ++i) receive(i, searcher.search(requests[i]));
    };
    Random random{7};
    const auto learn_a_game = [&] {
        Game game{Position{}};
        while (game.position().legal_squares().any()) {
            game.play(random.pick(game.position().legal_squares()));
        }
        learn(path, game, Depth{1}, search_each);
    };
    // The first change to an import backs every score up.
    learn_a_game();
    while (state.KeepRunning()) learn_a_game();
}

BENCHMARK(book_import)->Arg(1'000'000)->Arg(10'000'000)->UseRealTime();
BENCHMARK(book_open)->Unit(benchmark::kMillisecond);
BENCHMARK(book_find)->Iterations(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(book_moves)->Iterations(100'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(book_learn)->Iterations(3)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace outflank::book
