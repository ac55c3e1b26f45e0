#include "tools/match/summary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "tools/match/statistics/elo.hpp"

namespace outflank::match {
namespace {

double per(double sum, std::int64_t count) {
    return count == 0 ? 0 : sum / static_cast<double>(count);
}

std::string elo_text(const Tally& tally, int decimals) {
    const std::optional<double> error = elo_error(tally.pairs);
    return fmt::format("{:+.{}f} +/- {}", elo_of(tally.points(), tally.games()), decimals,
                       error ? fmt::format("{:.{}f}", *error, decimals) : "?");
}

std::string ratio_text(const Sprt& sprt, const Pentanomial& pairs) {
    return fmt::format("LLR {:+.2f} ({:+.2f}, {:+.2f})", sprt.log_likelihood_ratio(pairs),
                       sprt.lower_bound(), sprt.upper_bound());
}

std::string verdict_text(const Sprt& sprt, const Pentanomial& pairs) {
    switch (sprt.verdict(pairs)) {
        case Sprt::Verdict::H1:
            return fmt::format("H1 accepted: Elo {:g} rather than {:g}", sprt.elo1, sprt.elo0);
        case Sprt::Verdict::H0:
            return fmt::format("H0 accepted: Elo {:g} rather than {:g}", sprt.elo0, sprt.elo1);
        default: return fmt::format("undecided between Elo {:g} and {:g}", sprt.elo0, sprt.elo1);
    }
}

std::string head_to_head(const Tally& first, const Tally& second, const std::optional<Sprt>& sprt) {
    const auto& pairs = first.pairs.pairs;
    std::string text = fmt::format(
        "{} against {}\n"
        "Score     +{} ={} -{} ({:.1f}%)\n"
        "Elo       {} (95%)\n"
        "Margin    {:+.2f} discs a game\n"
        "Pairs     {} {} {} {} {} (with 0, 0.5, 1, 1.5 and 2 points)\n",
        first.name, second.name, first.wins, first.draws, first.losses,
        100 * per(first.points(), first.games()), elo_text(first, 1), first.mean_margin(), pairs[0],
        pairs[1], pairs[2], pairs[3], pairs[4]);
    if (!sprt) return text;
    return text + fmt::format("SPRT      {}, {}\n", ratio_text(*sprt, first.pairs),
                              verdict_text(*sprt, first.pairs));
}

std::string replay_line(std::int64_t replays) {
    if (replays == 0) return "";
    return fmt::format("Replays   {} (time ran out while the runner itself stood still)\n",
                       replays);
}

std::string fault_lines(const std::vector<Tally>& tallies) {
    std::string text;
    for (const Tally& tally : tallies) {
        std::string faults;
        for (std::size_t fault = 0; fault < tally.faults.size(); ++fault) {
            if (tally.faults[fault] == 0) continue;
            faults += fmt::format("{}{} {}", faults.empty() ? "" : ", ", kFaultNames[fault],
                                  tally.faults[fault]);
        }
        if (!faults.empty()) text += fmt::format("Lost by   {}: {}\n", tally.name, faults);
    }
    return text;
}

/// The names come last, so that the columns are straight whatever script they are in.
std::string ranking(std::vector<Tally> tallies) {
    std::erase_if(tallies, [](const Tally& tally) { return tally.games() == 0; });
    std::stable_sort(tallies.begin(), tallies.end(), [](const Tally& a, const Tally& b) {
        return per(a.points(), a.games()) > per(b.points(), b.games());
    });
    std::string text = "   Won  Drawn   Lost           Elo  Margin   s/game  Longest  Engine\n";
    for (const Tally& tally : tallies) {
        text += fmt::format("{:6} {:6} {:6} {:>13} {:+7.2f} {:8.3f} {:8.3f}  {}\n", tally.wins,
                            tally.draws, tally.losses, elo_text(tally, 0), tally.mean_margin(),
                            per(tally.time.count(), tally.games_played), tally.longest_move.count(),
                            tally.name);
    }
    return text;
}

}  // namespace

std::string summary_text(const Standings& standings, const std::optional<Sprt>& sprt) {
    if (standings.games() == 0) return "No games were played.\n";
    const std::vector<Tally>& tallies = standings.tallies();
    return fmt::format("{}Games     {} ({} repeated and left out, {} forfeited)\n{}{}\n{}",
                       tallies.size() == 2 ? head_to_head(tallies[0], tallies[1], sprt) : "",
                       standings.games(), standings.repeats(), standings.forfeits(),
                       replay_line(standings.replays()), fault_lines(tallies), ranking(tallies));
}

std::string running_score(const Standings& standings, const std::optional<Sprt>& sprt) {
    const Tally& first = standings.tallies().front();
    return fmt::format("+{} ={} -{}, {}", first.wins, first.draws, first.losses,
                       sprt ? fmt::format("LLR {:+.2f}", sprt->log_likelihood_ratio(first.pairs))
                            : "Elo " + elo_text(first, 0));
}

std::string forfeit_notice(const PlayedGame& played, const Forfeit& forfeit) {
    return fmt::format("game {}: {} forfeits ({}): {}", played.fixture.number,
                       played.names[forfeit.loser], name_of(forfeit.fault), forfeit.reason);
}

}  // namespace outflank::match
