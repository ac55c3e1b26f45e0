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
    table.begin_search(1);
    CHECK_FALSE(table.probe(kSomeBoard));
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
