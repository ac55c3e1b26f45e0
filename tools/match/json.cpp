#include "tools/match/json.hpp"

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "tools/match/statistics/elo.hpp"

namespace outflank::match {
namespace {

Json results_json(const Tally& tally) {
    const std::optional<double> error = elo_error(tally.pairs);
    return {{"games", tally.games()},
            {"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses},
            {"forfeits", tally.forfeits()},
            {"elo", rounded(elo_of(tally.points(), tally.games()), 1)},
            {"elo_error", error ? Json(rounded(*error, 1)) : Json()},
            {"mean_margin", rounded(tally.mean_margin(), 2)},
            {"pairs", tally.pairs.pairs}};
}

Json engine_json(const Tally& tally) {
    Json engine{{"name", tally.name}};
    engine.update(results_json(tally));
    engine["moves"] = tally.moves;
    engine["seconds"] = rounded(tally.time.count(), 3);
    engine["longest_move"] = rounded(tally.longest_move.count(), 3);
    return engine;
}

Json sprt_json(const Sprt& sprt, const Pentanomial& pairs) {
    const Sprt::Verdict verdict = sprt.verdict(pairs);
    Json test{{"elo0", sprt.elo0},
              {"elo1", sprt.elo1},
              {"llr", rounded(sprt.log_likelihood_ratio(pairs), 3)},
              {"lower", rounded(sprt.lower_bound(), 3)},
              {"upper", rounded(sprt.upper_bound(), 3)},
              {"accepted", nullptr}};
    if (verdict == Sprt::Verdict::H0) test["accepted"] = "H0";
    if (verdict == Sprt::Verdict::H1) test["accepted"] = "H1";
    return test;
}

}  // namespace

std::string game_json(const PlayedGame& played) {
    Json game{{"game", played.fixture.number},
              {"black", played.names.black},
              {"white", played.names.white},
              {"winner", nullptr},
              {"black_margin", nullptr}};
    if (const std::optional<Colour> winner = played.winner()) {
        game["winner"] = *winner == Colour::Black ? "black" : "white";
    }
    if (const std::optional<Outcome> outcome = played.game.outcome()) {
        game["black_margin"] = outcome->black_margin.count();
    }
    if (played.forfeit) {
        game["fault"] = name_of(played.forfeit->fault);
        game["reason"] = played.forfeit->reason;
    }
    if (played.replays > 0) game["replays"] = played.replays;
    return json_line(game);
}

std::string summary_json(const Standings& standings, const std::optional<Sprt>& sprt) {
    const Tally& first = standings.tallies().front();
    Json summary = results_json(first);
    summary["games"] = standings.games();
    summary["forfeits"] = standings.forfeits();
    summary["repeats"] = standings.repeats();
    summary["replays"] = standings.replays();
    if (sprt) summary["sprt"] = sprt_json(*sprt, first.pairs);
    for (const Tally& tally : standings.tallies()) summary["engines"].push_back(engine_json(tally));
    return json_line(summary);
}

}  // namespace outflank::match
