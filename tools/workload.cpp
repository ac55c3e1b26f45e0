#include "tools/workload.hpp"

#include "base/random.hpp"

namespace outflank {
namespace {

constexpr int kRandomUntilEmpties = 54;
constexpr double kRandomMoveRate = 0.03;
constexpr Depth kSampleDepth{4};

}  // namespace

std::vector<Position> sample_positions(Rules rules, int empties, int count, std::uint64_t seed) {
    Searcher searcher{{.hash = Mebibytes{1}}};
    Random random{seed};
    std::vector<Position> positions;
    while (std::ssize(positions) < count) {
        Position position{rules};
        while (position.empties() > empties && !position.is_over()) {
            if (position.must_pass()) position = position.after(Move::pass());
            const bool at_random =
                position.empties() > kRandomUntilEmpties || random.fraction() < kRandomMoveRate;
            position = position.after(
                at_random
                    ? random.pick(position.legal_squares())
                    : searcher.search({position, {.depth = kSampleDepth}}).lines.front().move);
        }
        if (position.legal_squares().any()) positions.push_back(position);
    }
    return positions;
}

}  // namespace outflank
