#include "player/batch/solution.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace outflank {

Request Question::about(const Position& position) const {
    return {.position = position,
            .limits = position.empties() <= exact_empties.value_or(-1)
                          ? Limits{}
                          : effort.limits_for(position),
            .move_count = all_moves ? kAllMoves : 1,
            .window = win_loss_draw ? kWinLossDraw : window};
}

std::vector<formats::Answer> Solution::answers() const {
    std::vector<formats::Answer> proved;
    for (const Line& line : result.lines) {
        if (line.bounds.is_exact()) proved.push_back({line.move, line.bounds.lower});
    }
    return proved;
}

std::optional<std::string> contradiction(const Result& result,
                                         std::span<const formats::Answer> stated) {
    if (stated.empty()) return std::nullopt;
    const auto rules_out = [](Bounds bounds, Discs score) {
        return score < bounds.lower || score > bounds.upper;
    };
    Discs best = stated.front().score;
    for (const formats::Answer answer : stated) {
        best = std::max(best, answer.score);
        for (const Line& line : result.lines) {
            if (line.move != answer.move || !rules_out(line.bounds, answer.score)) continue;
            return fmt::format("{} is stated to score {:+}, but scores {}", line.move.name(),
                               answer.score.count(), describe(line.bounds));
        }
    }
    if (!rules_out(result.bounds, best)) return std::nullopt;
    return fmt::format("the best score is stated to be {:+}, but is {}", best.count(),
                       describe(result.bounds));
}

std::string describe(Bounds bounds) {
    if (bounds.is_exact()) return fmt::format("{:+}", bounds.lower.count());
    if (bounds.upper == kWipeOut) return fmt::format(">={:+}", bounds.lower.count());
    if (bounds.lower == -kWipeOut) return fmt::format("<={:+}", bounds.upper.count());
    return fmt::format("{:+}..{:+}", bounds.lower.count(), bounds.upper.count());
}

}  // namespace outflank
