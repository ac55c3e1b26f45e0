#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "player/games/kept_reviews.hpp"
#include "player/provenance.hpp"
#include "player/review/review_json.hpp"
#include "player/review/reviewer.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/games/games_options.hpp"
#include "tools/report/output.hpp"
#include "tools/report/review_table.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

struct BaseReviewOptions : GamesOptions {
    std::optional<int> exact_empties;
};

ExitStatus review_in_base(const BaseReviewOptions& options) {
    const Settings& settings = options.settings;
    const system::InterruptWatch interrupt;
    games::GameBase base{options.base_path(), games::GameBase::Access::Existing,
                         patiently(interrupt.token())};
    const std::vector<games::GameNumber> numbers = options.matching_games(base);
    Searcher searcher{settings.searcher};
    report::PlayerSummary summary;
    report::StatusLine status;
    const Stopwatch stopwatch;
    std::int64_t searched = 0;
    for (std::size_t done = 0; done < numbers.size() && !interrupt.interrupted(); ++done) {
        ReviewTerms terms{settings.effort, options.exact_empties};
        GameReview review{.index = numbers[done],
                          .record = base.record(numbers[done]),
                          .asked = terms.as_options()};
        const Game& game = review.record.game;
        const Rules rules = game.start().rules();
        const games::ReviewKey key{review.index, review.asked, weights_identity(settings, rules),
                                   book_identity(settings, rules)};
        std::optional<std::vector<MoveReview>> moves = games::kept_review(base, key, game);
        if (!moves) {
            status.show(
                fmt::format("Game {} of {} {}", done + 1, numbers.size(),
                            report::progress_bar(done, numbers.size(), stopwatch.elapsed())));
            terms.given_moves = given_moves_in(review.record);
            moves = review_moves(game, searcher, settings.book.for_rules(rules).get(), terms,
                                 interrupt.token());
            status.clear();
            if (!moves) break;
            games::keep_review(base, key, *moves);
            ++searched;
        }
        review.moves = *std::move(moves);
        summary.add(review);
        if (options.form != report::Form::Json) continue;
        Json object = json_of(review);
        object.update({{"weights", key.weights}, {"book", key.book}});
        report::print(json_line(object));
    }
    if (options.form != report::Form::Json) {
        report::print(fmt::format("{} searched, {} reviewed before\n\n{}", with_commas(searched),
                                  with_commas(summary.games() - searched), summary.table()));
    }
    return interrupt.interrupted() ? ExitStatus::Interrupted : ExitStatus::Done;
}

}  // namespace

void add_games_review(Command games) {
    const auto options = std::make_shared<BaseReviewOptions>();
    Command command =
        games.subcommand("review", "Review the games that match, and keep the reviews in the base");
    options->add_input_to(command, "A position or a line (default: any)");
    options->add_to(command);
    options->add_filter_to(command);
    command.option("--exact", "N", integer_into(options->exact_empties, 0, kSquareCount),
                   "Solve exactly from so many empty squares, whatever the limits");
    add_search_settings(command, options->settings);
    add_settings(command, options->settings, {"book"});
    add_quiet_option(command);
    command.on_run([options] { return review_in_base(*options); });
}

}  // namespace outflank::cli
