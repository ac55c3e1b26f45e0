#include "tools/split/verdict.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/games/json.hpp"
#include "player/batch/solution_json.hpp"
#include "tools/results/result_lines.hpp"

namespace outflank::split {

void read_proofs(const results::MergeRequest& request, Proofs& proofs) {
    results::read_results(request, [&](const Json& solution, results::LineAddress /*address*/) {
        const auto [position, bounds] = proof_in(solution);
        proofs.add(position, bounds);
    });
}

std::string merge_parts(const Position& root, const results::MergeRequest& request) {
    Proofs proofs{root};
    read_proofs(request, proofs);
    const Bounds bounds = proofs.bounds_of(root);
    const std::optional<Move> move = proofs.best_move();
    if (!bounds.is_exact()) {
        request.refuse(
            "the score is not proved yet: give these files to `split` for the jobs that are left");
    }
    Json object = json_heading_of({}, 1, root);
    object["move"] = move ? Json(*move) : Json();
    object.update(bounds.is_exact() ? Json{{"score", bounds.lower.count()}, {"exact", true}}
                                    : Json{{"exact", false},
                                           {"lower", bounds.lower.count()},
                                           {"upper", bounds.upper.count()}});
    const std::string json = json_line(object);
    const std::string text =
        fmt::format("The score is {}{}.\n", bounds == Bounds{} ? "unknown" : describe(bounds),
                    move ? ", by " + move->name() : "");
    if (request.write_joined) request.write_joined(json);
    return request.json ? json : text;
}

}  // namespace outflank::split
