#include "player/batch/solution_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/board_line.hpp"
#include "player/settings.hpp"

namespace outflank {
namespace {

Json json_score(const Question& question, Score score) {
    if (question.win_loss_draw) return std::clamp(score.count(), -1, 1);
    return json_number(in_discs(score), 2);
}

/// Only where something short of the score itself is proved.
void add_bounds(Json& object, const Question& question, Bounds bounds) {
    if (bounds == Bounds{} || bounds.is_exact() || question.win_loss_draw) return;
    object["lower"] = bounds.lower.count();
    object["upper"] = bounds.upper.count();
}

std::string as_options(const Question& question) {
    std::string options = as_options(question.effort);
    if (question.exact_empties)
        append_part(options, " ", fmt::format("--exact {}", *question.exact_empties));
    if (question.all_moves) append_part(options, " ", "--all");
    if (question.win_loss_draw) append_part(options, " ", "--wld");
    if (const Bounds window = question.window; window != Bounds{}) {
        append_part(options, " ",
                    fmt::format("--window {},{}", window.lower.count(), window.upper.count()));
    }
    return options;
}

Discs margin_at(const Json& solution, const char* key) {
    const auto margin = solution.at(key).get<std::int64_t>();
    if (margin < -kWipeOut.count() || margin > kWipeOut.count())
        throw Error{"a score is out of range"};
    return Discs{static_cast<int>(margin)};
}

Bounds proved_in(const Json& solution) {
    if (solution.contains("lower"))
        return {margin_at(solution, "lower"), margin_at(solution, "upper")};
    if (!solution.at("exact").get<bool>()) throw Error{"an estimate proves nothing"};
    const Discs score = margin_at(solution, "score");
    // No margin is odd: these come from --wld.
    if (score == Discs{1}) return {.lower = kMarginStep};
    if (score == Discs{-1}) return {.upper = -kMarginStep};
    return {score, score};
}

}  // namespace

Json json_heading_of(const Question& question, std::int64_t index, const Position& position) {
    Json heading{{"index", index},
                 {"board", position.cells()},
                 {"side", position.side()},
                 {"empties", position.empties()}};
    if (position.rules() != Rules::Othello) heading["rules"] = rule_set(position.rules()).name;
    if (const std::string asked = as_options(question); !asked.empty()) heading["asked"] = asked;
    return heading;
}

Json json_of(const Question& question, const Solution& solution) {
    const Result& result = solution.result;
    // A score that only bounds the true one must never pass for it.
    const bool exact = result.exact && (question.win_loss_draw || result.bounds.is_exact());
    Json object = json_heading_of(question, solution.index, solution.position);
    object["move"] = result.lines.empty() ? Json() : Json(result.lines.front().move);
    object["score"] = json_score(question, result.score);
    object["exact"] = exact;
    add_bounds(object, question, result.bounds);
    if (!exact) {
        object["depth"] = result.depth.count();
        object["confidence"] = level_of(result.confidence).percent;
    }
    object["pv"] = result.lines.empty() ? Json::array() : Json(result.lines.front().pv);
    if (question.all_moves) {
        Json& moves = object["moves"] = Json::array();
        for (const Line& line : result.lines) {
            moves.push_back({{"move", line.move}, {"score", json_score(question, line.score)}});
            add_bounds(moves.back(), question, line.bounds);
        }
    }
    object["nodes"] = result.nodes;
    object["seconds"] = rounded(result.elapsed.count(), 6);
    return object;
}

std::pair<Position, Bounds> proof_in(const Json& solution) {
    const std::optional<Rules> rules = rules_named(solution.value("rules", "othello"));
    if (!rules) throw Error{"the rules are unknown"};
    const std::string board =
        solution.at("board").get<std::string>() + ' ' + solution.at("side").get<std::string>();
    return {formats::parse_board_field(board, *rules), proved_in(solution)};
}

}  // namespace outflank
