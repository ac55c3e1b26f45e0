#include <atomic>
#include <thread>
#include <vector>

#include "base/random.hpp"
#include "search/tables/transposition_table.hpp"
#include "tests/support/catch.hpp"

namespace outflank::test {
namespace {

constexpr Board kSomeBoard{Bitboard{0xf0}, Bitboard{0x0f}};
constexpr Draft kProof{Depth{20}, Confidence::Certain};
constexpr Draft kSelective{Depth{20}, Confidence::P99};
constexpr Window kAroundZero{Score{-1}, Score{1}};

Board board_for(int key) {
    Random random{static_cast<std::uint64_t>(key)};
    const Bitboard mover{random.bits()};
    return {mover, Bitboard{random.bits()} & ~mover};
}

TableEntry entry_for(int key, Depth depth = Depth{10}) {
    const Score score{key % 10'000};
    return {score, score, {depth, Confidence::Certain}, Move::pass()};
}

}  // namespace

TEST_CASE("a selective or shallow entry lends its move to a proof but never cuts it") {
    for (const Draft weaker : std::array{kSelective, kProof.one_ply_less()}) {
        TranspositionTable table{1 << 16};
        table.store(kSomeBoard, TableEntry::of(Score{512}, kAroundZero, weaker, Square{9}));
        CHECK(table.probe(kSomeBoard).value().settles(kAroundZero, weaker) == Score{512});
        CHECK_FALSE(table.probe(kSomeBoard).value().settles(kAroundZero, kProof));

        // Nor does its lower bound slip into the proof's entry.
        table.store(kSomeBoard,
                    TableEntry::of(Score{1024}, {Score{2000}, Score{2001}}, kProof, Square{1}));
        CHECK(table.probe(kSomeBoard).value().lower == -kInfinity);
        CHECK(table.probe(kSomeBoard).value().move == Move{Square{9}});
    }
}

TEST_CASE("bounds of one draft add up, and a weaker entry does not replace them") {
    TranspositionTable table{1 << 16};
    table.store(kSomeBoard, TableEntry::of(Score{512}, kAroundZero, kProof, Square{9}));
    table.store(kSomeBoard,
                TableEntry::of(Score{512}, Window::above(Score{512}), kProof, Square{1}));
    table.store(kSomeBoard, TableEntry::of(Score{-512}, kAroundZero, kSelective, Square{2}));
    const TableEntry found = table.probe(kSomeBoard).value();
    CHECK(found.lower == Score{512});
    CHECK(found.upper == Score{512});
    CHECK(found.move == Move{Square{9}});
    CHECK_FALSE(table.probe(kSomeBoard.after_pass()));

    table.forget();
    table.begin_search();
    CHECK_FALSE(table.probe(kSomeBoard));
}

TEST_CASE("the part in use grows with the entries, and keeps them") {
    constexpr std::size_t kBytes = std::size_t{50} << 20;
    constexpr int kEntries = 60'000;
    TranspositionTable table{kBytes};
    const std::size_t at_first = table.bytes_in_use();
    // Deep entries give way only to each other, so few are lost unless growing loses them.
    for (int key = 0; key < kEntries; ++key) {
        table.store(board_for(key), entry_for(key, Depth{key < 1000 ? 30 : 10}));
    }
    CHECK(table.bytes_in_use() > 2 * at_first);
    CHECK(table.bytes_in_use() < kBytes / 4);
    const auto kept_of_first = [&](int count) {
        int kept = 0;
        for (int key = 0; key < count; ++key) {
            const std::optional<TableEntry> found = table.probe(board_for(key));
            if (found && found->lower == entry_for(key).lower) ++kept;
        }
        return kept;
    };
    CHECK(kept_of_first(1000) > 990);
    CHECK(kept_of_first(kEntries) > kEntries * 85 / 100);

    table.forget();
    table.begin_search();
    CHECK(table.bytes_in_use() == at_first);
    for (int key = kEntries; key < 2 * kEntries; ++key) table.store(board_for(key), entry_for(key));
    CHECK(kept_of_first(kEntries) == 0);
}

TEST_CASE("any number of small searches keep to the front of the table") {
    TranspositionTable table{std::size_t{64} << 20};
    const std::size_t at_first = table.bytes_in_use();
    for (int key = 0; key < 100'000; ++key) {
        if (key % 1000 == 0) table.begin_search();
        table.store(board_for(key), entry_for(key));
    }
    CHECK(table.bytes_in_use() == at_first);
}

TEST_CASE("threads never read another board's entry while the table grows", "[threads]") {
    constexpr std::size_t kBytes = std::size_t{4} << 20;
    TranspositionTable table{kBytes};
    std::atomic<int> hits{0};
    std::atomic<int> wrong{0};
    const auto fill = [&](std::uint64_t seed) {
        Random random{seed};
        for (int i = 0; i < 50'000; ++i) {
            const int key = random.between(0, 3 * i);
            if (const auto found = table.probe(board_for(key))) {
                ++(found->lower == entry_for(key).lower ? hits : wrong);
            }
            table.store(board_for(key), entry_for(key));
        }
    };
    {
        std::array<std::jthread, 4> threads;
        for (std::uint64_t seed = 0; seed < 4; ++seed) threads[seed] = std::jthread{fill, seed};
    }
    CHECK(table.bytes_in_use() > kBytes / 2);
    CHECK(hits > 0);
    CHECK(wrong == 0);
}

TEST_CASE("threads that fight over one bucket never read another board's entry", "[threads]") {
    TranspositionTable table{1 << 16};
    std::atomic<int> hits{0};
    std::atomic<int> wrong{0};
    const auto fight = [&](std::uint64_t seed) {
        Random random{seed};
        for (int i = 0; i < 100'000; ++i) {
            const int key = random.between(1, 4);
            const Board board{Bitboard::of(Square{key}), Bitboard::of(Square{key + 8})};
            if (const auto found = table.probe(board))
                ++(found->lower == Score{key} ? hits : wrong);
            table.store(board, {Score{key}, Score{key}, kProof, Move::pass()});
        }
    };
    {
        std::array<std::jthread, 4> threads;
        for (std::uint64_t seed = 0; seed < 4; ++seed) threads[seed] = std::jthread{fight, seed};
    }
    CHECK(hits > 0);
    CHECK(wrong == 0);
}

}  // namespace outflank::test
