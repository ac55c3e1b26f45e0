#include "bindings/python/native/rows.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "base/jobs.hpp"
#include "bindings/python/native/interruptible.hpp"

namespace outflank::python {
namespace {

/// The lightest work on so many takes about as long as starting threads does.
constexpr std::size_t kRowsInBlock = 8192;

}  // namespace

Position position_on(Board board, Rules rules, Colour side) {
    if (const Bitboard shared = board.mover & board.opponent; shared.any())
        throw Error{fmt::format("both sides have a disc on {}", shared.first().name())};
    ByColour<Bitboard> discs;
    discs[side] = board.mover;
    discs[opposite(side)] = board.opponent;
    return {rules, discs, side};
}

void refuse_row(std::size_t row, const Error& cause) {
    throw Error{fmt::format("row {}: {}", row, cause.what())};
}

Settings settings_for_rows(const Options& options, std::size_t rows) {
    return settings_in(options, rows > kRowsInBlock ? Settings::for_whole_machine() : Settings{});
}

void for_each_block(std::size_t rows, int threads, const std::function<void(RowBlock)>& job) {
    if (rows <= kRowsInBlock) return job({0, rows, 0});
    std::vector<std::optional<std::string>> faults((rows + kRowsInBlock - 1) / kRowsInBlock);
    run_interruptibly([&](const std::stop_token& stop) {
        const Jobs jobs{.threads = threads, .stop = stop};
        jobs.run_by_thread(static_cast<int>(faults.size()), [&](int block, int thread) {
            const std::size_t first = block * kRowsInBlock;
            try {
                job({first, std::min(first + kRowsInBlock, rows), thread});
            } catch (const Error& error) {
                faults[block] = error.what();
            }
        });
    });
    for (const std::optional<std::string>& fault : faults) {
        if (fault) throw Error{*fault};
    }
}

}  // namespace outflank::python
