#include "engine/perft.hpp"

#include "engine/kernels/kernels.hpp"

namespace outflank {

std::uint64_t perft(const Position& position, int plies, Cpu cpu) {
    if (plies == 0) return 1;
    if (!position.in_opening()) {
        return kernels_for(cpu, rule_set(position.rules()).flip_rule)
            .perft(position.board(), plies);
    }
    std::uint64_t leaves = 0;
    for (const Square square : position.legal_squares()) {
        leaves += perft(position.after(square), plies - 1, cpu);
    }
    return leaves;
}

}  // namespace outflank
