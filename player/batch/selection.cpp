#include "player/batch/selection.hpp"

#include <algorithm>

namespace outflank {
namespace {

/// Takes a game back to before its last square. It has no result there yet.
Move take_back_square(formats::Record& record) {
    Game& game = record.game;
    while (game.history().back().move.is_pass()) game.undo();
    const Move played = game.history().back().move;
    game.undo();
    record.notes.resize(std::min(record.notes.size(), game.history().size()));
    record.answers.clear();
    record.result.reset();
    return played;
}

}  // namespace

std::vector<Excerpt> excerpts_of(formats::Record record, std::optional<EmptiesRange> range) {
    std::vector<Excerpt> excerpts;
    if (!range) {
        excerpts.push_back({std::move(record)});
        return excerpts;
    }
    const int most = std::min(range->most, record.game.start().empties());
    std::optional<Move> played;
    for (int empties = record.game.position().empties(); empties <= most; ++empties) {
        if (empties >= range->fewest) {
            formats::Record& cut = excerpts.emplace_back(Excerpt{record, played}).record;
            if (cut.game.position().must_pass()) {
                cut.game.play(Move::pass());
                cut.answers.clear();
            }
        }
        if (empties < most) played = take_back_square(record);
    }
    std::ranges::reverse(excerpts);
    return excerpts;
}

}  // namespace outflank
