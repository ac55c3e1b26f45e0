#include "tools/report/solution_table.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::report {
namespace {

constexpr std::string_view kColumns = "{:>4} {:>7}  {:<4} {:>6}  {:<7} {:>14} {:>8} ";
constexpr std::string_view kMoreMoves = " ...";

std::string depth_text(const Result& result) {
    if (result.exact) return result.bounds.is_exact() ? "exact" : "proved";
    if (result.confidence == Confidence::Certain) return std::to_string(result.depth.count());
    return fmt::format("{}@{}%", result.depth.count(), level_of(result.confidence).percent);
}

double million_nodes_a_second(std::uint64_t nodes, Seconds elapsed) {
    return elapsed > Seconds{0} ? static_cast<double>(nodes) / elapsed.count() / 1e6 : 0;
}

}  // namespace

std::string SolutionTable::add(const Solution& solution) {
    const Result& result = solution.result;
    std::string text;
    if (count_++ == 0) {
        text = fmt::format(kColumns, "#", "empties", "move", "score", "depth", "nodes", "seconds") +
               " line\n";
    }
    nodes_ += result.nodes;

    const bool has_move = !result.lines.empty();
    const std::string first_row =
        fmt::format(kColumns, solution.index, solution.position.empties(),
                    has_move ? result.lines.front().move.name() : "-",
                    score_text(result, result.score, result.bounds), depth_text(result),
                    with_commas(result.nodes), fmt::format("{:.3f}", result.elapsed.count()));
    if (!has_move) return text + first_row + (result.exact ? " the game is over\n" : "\n");
    text += with_moves(first_row, result.lines.front().pv);
    for (const Line& line : std::span{result.lines}.subspan(1)) {
        text += with_moves(fmt::format(kColumns, "", "", line.move.name(),
                                       score_text(result, line.score, line.bounds), "", "", ""),
                           line.pv);
    }
    if (!result.exact && result.bounds != Bounds{}) {
        text += fmt::format("{:14}not finished; proved so far: {}\n", "", describe(result.bounds));
    }
    return text;
}

std::string SolutionTable::totals(Seconds elapsed) const {
    if (count_ < 2) return {};
    return fmt::format("{} positions, {} nodes in {:.3f} s ({:.1f} M nodes/s)\n",
                       with_commas(count_), with_commas(nodes_), elapsed.count(),
                       million_nodes_a_second(nodes_, elapsed));
}

std::string SolutionTable::progress(const Result& so_far) const {
    return fmt::format("{:.1f} s, {:.0f} M nodes/s: {} {} at {}{}", so_far.elapsed.count(),
                       million_nodes_a_second(so_far.nodes, so_far.elapsed),
                       so_far.lines.empty() ? "-" : so_far.lines.front().move.name(),
                       score_text(so_far, so_far.score, so_far.bounds), depth_text(so_far),
                       so_far.bounds == Bounds{} ? "" : ", proved " + describe(so_far.bounds));
}

std::string SolutionTable::score_text(const Result& result, Score score, Bounds bounds) const {
    if (!result.exact) return fmt::format("{:+.2f}", in_discs(score));
    if (!question_.win_loss_draw) return describe(bounds);
    if (score == Score{0}) return "draw";
    return score > Score{0} ? "win" : "loss";
}

std::string SolutionTable::with_moves(std::string row, std::span<const Move> moves) const {
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::string word = " " + moves[i].name();
        const std::size_t kept_free = i + 1 < moves.size() ? kMoreMoves.size() : 0;
        if (i > 0 && row.size() + word.size() + kept_free > width_) {
            row += kMoreMoves;
            break;
        }
        row += word;
    }
    return row + '\n';
}

}  // namespace outflank::report
