#include "tools/solve/lines.hpp"

#include <vector>

#include <fmt/core.h>

#include "protocol/formats/lines/board_line.hpp"
#include "tools/merge/asked.hpp"

namespace outflank::solve {
namespace {

std::string json_score(const Question& question, Score score) {
    if (question.win_loss_draw) return score == Score{0} ? "0" : score > Score{0} ? "1" : "-1";
    if (score == to_score(to_discs(score))) return std::to_string(to_discs(score).count());
    return fmt::format("{:.2f}", in_discs(score));
}

/// Only where something short of the score itself is proved.
std::string json_bounds(const Question& question, Bounds bounds) {
    if (bounds == Bounds{} || bounds.is_exact() || question.win_loss_draw) return {};
    return fmt::format(R"(,"lower":{},"upper":{})", bounds.lower.count(), bounds.upper.count());
}

template <typename Item, typename Write>
std::string json_array(const std::vector<Item>& items, Write write) {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ",") + write(item);
    return "[" + text + "]";
}

std::string json_move(Move move) {
    return '"' + move.name() + '"';
}

merge::Asked asked_in(const Question& question) {
    merge::Asked asked{question.limits, question.level};
    if (question.all_moves) asked.add("--all");
    if (question.win_loss_draw) asked.add("--wld");
    if (const Bounds window = question.window; window != Bounds{}) {
        asked.add(fmt::format("--window {},{}", window.lower.count(), window.upper.count()));
    }
    return asked;
}

std::string json_line(const Question& question, const Solution& solution) {
    const Result& result = solution.result;
    const bool has_move = !result.lines.empty();
    // A score that only bounds the true one must never pass for it.
    const bool exact = result.exact && (question.win_loss_draw || result.bounds.is_exact());

    std::string text = start_of_line(LineFormat::Json, question, solution.index, solution.position);
    text += fmt::format(R"("move":{},"score":{},"exact":{})",
                        has_move ? json_move(result.lines.front().move) : "null",
                        json_score(question, result.score), exact);
    text += json_bounds(question, result.bounds);
    if (!exact) {
        text += fmt::format(R"(,"depth":{},"confidence":{})", result.depth.count(),
                            level_of(result.confidence).percent);
    }
    text += R"(,"pv":)" + (has_move ? json_array(result.lines.front().pv, json_move) : "[]");
    if (question.all_moves) {
        text += R"(,"moves":)" + json_array(result.lines, [&](const Line& line) {
                    return fmt::format(R"({{"move":{},"score":{}{}}})", json_move(line.move),
                                       json_score(question, line.score),
                                       json_bounds(question, line.bounds));
                });
    }
    return text +
           fmt::format(R"(,"nodes":{},"seconds":{:.6f}}})", result.nodes, result.elapsed.count()) +
           '\n';
}

std::string answered_obf_line(const Solution& solution) {
    std::vector<formats::Answer> answers;
    for (const Line& line : solution.result.lines) {
        if (line.bounds.is_exact()) answers.push_back({line.move, line.bounds.lower});
    }
    return formats::obf_line(solution.position, answers);
}

}  // namespace

std::string line_of(LineFormat format, const Question& question, const Solution& solution) {
    return format == LineFormat::Json ? json_line(question, solution) : answered_obf_line(solution);
}

std::string start_of_line(LineFormat format, const Question& question, std::int64_t index,
                          const Position& position) {
    if (format == LineFormat::Obf) return formats::board_line(position);
    std::string text =
        fmt::format(R"({{"index":{},"board":"{}","side":"{}","empties":{},)", index,
                    position.cells(), symbol_of(position.side()), position.empties());
    if (position.rules() != Rules::Othello) {
        text += fmt::format(R"("rules":"{}",)", rule_set(position.rules()).name);
    }
    return text + asked_in(question).json_member();
}

}  // namespace outflank::solve
