#include "tools/split/verdict.hpp"

#include <fmt/core.h>

#include "tools/merge/result_lines.hpp"
#include "tools/solve/lines.hpp"
#include "tools/split/proofs.hpp"

namespace outflank::split {

merge::Merged merge_parts(const Position& root, const merge::Request& request) {
    Proofs proofs{root};
    merge::read_proofs(
        request, [&](const Position& position, Bounds bounds) { proofs.add(position, bounds); });
    const Bounds bounds = proofs.bounds_of(root);
    const std::optional<Move> move = proofs.best_move();
    if (!bounds.is_exact()) {
        request.refuse(
            "the score is not proved yet: give these files to `split` for the jobs that are left");
    }
    const std::string score = bounds.is_exact()
                                  ? fmt::format(R"("score":{},"exact":true)", bounds.lower.count())
                                  : fmt::format(R"("exact":false,"lower":{},"upper":{})",
                                                bounds.lower.count(), bounds.upper.count());
    const std::string json = fmt::format(R"({}"move":{},{}}})",
                                         solve::start_of_line(solve::LineFormat::Json, {}, 1, root),
                                         move ? '"' + move->name() + '"' : "null", score) +
                             '\n';
    const std::string text = fmt::format("The score is {}{}.\n",
                                         bounds == Bounds{} ? "unknown" : solve::describe(bounds),
                                         move ? ", by " + move->name() : "");
    return {.report = request.json ? json : text, .joined_file = json};
}

}  // namespace outflank::split
