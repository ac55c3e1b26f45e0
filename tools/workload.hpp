#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/searcher.hpp"

namespace outflank {

/// Positions for benchmarks and tuning, from games of shallow search with some random moves: most
/// are near even and some lopsided. They depend only on the arguments and the embedded weights.
[[nodiscard]] std::vector<Position> sample_positions(Rules rules, int empties, int count,
                                                     std::uint64_t seed);

/// The same from games in which one side blunders often, with an estimate of at least 40 discs for
/// either side.
[[nodiscard]] std::vector<Position> sample_lopsided_positions(Rules rules, int empties, int count,
                                                              std::uint64_t seed);

struct Work {
    std::uint64_t nodes = 0;
    double seconds = 0;

    void operator+=(Work more) {
        nodes += more.nodes;
        seconds += more.seconds;
    }
};

struct BenchPart {
    Rules rules;
    int empties;
    int depth;
    int positions;

    [[nodiscard]] Work run(Searcher& searcher) const;
};

/// On one thread and the default table, their nodes add up to the signature.
inline constexpr std::array<BenchPart, 4> kBenchParts{{{Rules::Othello, 20, 20, 10},
                                                       {Rules::Othello, 40, 14, 10},
                                                       {Rules::Cascade, 18, 18, 5},
                                                       {Rules::Cascade, 40, 10, 5}}};

}  // namespace outflank
