#include "protocol/edax/problems.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "protocol/edax/display.hpp"

namespace outflank::protocol::edax {
namespace {

/// Edax's own default, which scripts that give `-solve` no level rely on.
constexpr Depth kDefaultSolveLevel{21};
/// A column shorter than the console's.
constexpr std::string_view kProblemRule =
    "------+-----+--------------+-------------+----------+---------------------\n";

Settings for_solving(Settings settings) {
    if (!settings.effort.has_limit()) settings.effort.midgame_depth = kDefaultSolveLevel;
    return settings;
}

}  // namespace

ProblemRun::ProblemRun(const ConsoleSettings& settings, Print print)
    : settings_{settings}, session_{for_solving(settings.session)}, print_{std::move(print)} {
    session_.set_time_control(settings.time_control);
    if (settings_.verbosity != Verbosity::Results) return;
    print_(fmt::format(" # |{}---+{}", kTableHeader, kProblemRule));
}

void ProblemRun::solve(std::int64_t number, const formats::Record& problem) {
    const Position& position = problem.game.position();
    const Request request{.position = position,
                          .limits = session_.limits_for(position, session_.clocks().black),
                          .window = settings_.window()};
    const bool shows_passes = settings_.verbosity == Verbosity::Passes;
    if (shows_passes) {
        print_(fmt::format("\n*** problem # {} ***\n\n{}\n{}{}", number, problem_text(position),
                           kTableHeader, kProblemRule));
    }
    session_.forget();
    const Result result = shows_passes ? search_aloud(request) : session_.search(request, {});
    ++problems_;
    nodes_ += result.nodes;
    elapsed_ += result.elapsed;

    const std::string verdict = judge(result, problem);
    if (shows_passes) print_(fmt::format("{}\n{}", verdict, kProblemRule));
    if (settings_.verbosity != Verbosity::Results) return;
    std::string row = table_rows(result, request);
    row.pop_back();
    print_(fmt::format("{:3}|{}{}\n", number, row, verdict));
}

/// The last row is the result, even if that comes from a pass that was cut short.
Result ProblemRun::search_aloud(const Request& request) {
    std::optional<Line> shown;
    const auto show = [&](const Result& result) {
        print_(table_rows(result, request));
        if (!result.lines.empty()) shown = result.lines.front();
    };
    Result result = session_.search(request, {}, {.on_pass = show});
    if (!shown || shown->move != result.lines.front().move || shown->score != result.score) {
        show(result);
    }
    return result;
}

std::string ProblemRun::judge(const Result& result, const formats::Record& problem) {
    const std::vector<formats::Answer>& answers = problem.answers;
    lacks_an_answer_ = lacks_an_answer_ || answers.empty();
    if (answers.empty() || result.lines.empty()) return "";
    const Discs score{static_cast<int>(std::lround(in_discs(result.score)))};
    const Discs best = std::ranges::max(answers, {}, &formats::Answer::score).score;
    score_errors_ += std::abs((best - score).count());

    const auto stated =
        std::ranges::find(answers, result.lines.front().move, &formats::Answer::move);
    if (stated == answers.end()) {
        return score == best ? " " : fmt::format(" Erroneous score: {:+} expected", best.count());
    }
    if (stated->score != score) ++wrong_scores_;
    if (stated->score == best) return " ";
    ++wrong_moves_;
    const Discs loss = best - stated->score;
    move_errors_ += loss.count();
    std::string expected;
    for (const formats::Answer& answer : answers) {
        if (answer.score != best) continue;
        const bool is_black = problem.game.position().side() == Colour::Black;
        expected += alternating_case({&answer.move, 1}, is_black, "", kPassName) + ' ';
    }
    return fmt::format(" Erroneous move: {}expected, with score {:+}, error = {:+}", expected,
                       best.count(), loss.count());
}

void ProblemRun::finish(std::string_view file_name) {
    if (settings_.verbosity == Verbosity::Results) print_(fmt::format("---+{}", kProblemRule));
    print_(fmt::format("{}: {} nodes in {} ({:8.0f} nodes/s).\n", printable(file_name), nodes_,
                       time_text(elapsed_),
                       static_cast<double>(nodes_) / std::max(elapsed_.count(), 1e-6)));
    // Edax leaves this line out if every problem states its answer.
    if (!lacks_an_answer_) return;
    const auto count = static_cast<double>(problems_);
    print_(fmt::format(
        "{} positions; {} erroneous move; {} erroneous score; "
        "mean absolute score error = {:.3f}; mean absolute move error = {:.3f}\n",
        problems_, wrong_moves_, wrong_scores_, score_errors_ / count, move_errors_ / count));
}

}  // namespace outflank::protocol::edax
