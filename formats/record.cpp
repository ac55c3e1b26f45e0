#include "formats/record.hpp"

#include "formats/parsing.hpp"

namespace outflank::formats {

GameResult GameResult::by_margin(Discs black_margin) {
    return {Outcome{.black_margin = black_margin}.winner(), black_margin};
}

void Record::annotate(MoveNote note) {
    if (game.history().empty() || note == MoveNote{}) return;
    last_note() = std::move(note);
}

MoveNote& Record::last_note() {
    notes.resize(game.history().size());
    return notes.back();
}

void Record::add_comment(std::string_view text) {
    if (text.empty()) return;
    std::string& target = game.history().empty() ? comment : last_note().comment;
    if (!target.empty()) target += ' ';
    target += text;
}

std::string_view Record::tag(std::string_view name) const {
    const auto found = std::ranges::find(tags, name, &Tag::name);
    return found == tags.end() ? std::string_view{} : found->value;
}

void Record::set_tag(std::string_view name, std::string_view value) {
    constexpr std::size_t kMostTags = 1000;
    if (value.empty()) return;
    if (const auto found = std::ranges::find(tags, name, &Tag::name); found != tags.end()) {
        found->value = value;
        return;
    }
    if (tags.size() == kMostTags) refuse("more than {} tags", kMostTags);
    tags.push_back({std::string{name}, std::string{value}});
}

std::optional<GameResult> Record::final_result() const {
    return result ? result : result_on_board(game);
}

std::string title_of(Rules rules, Colour colour) {
    const std::string_view name = rule_set(rules).colour_names[colour];
    return upper_case(name.substr(0, 1)).append(name.substr(1));
}

std::optional<GameResult> result_on_board(const Game& game) {
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome) return std::nullopt;
    return GameResult::by_margin(outcome->black_margin);
}

bool Record::has_usual_start() const {
    return game.start() == Position{game.start().rules()};
}

std::vector<Ply> plies_of(const Record& record) {
    const std::span<const Game::Step> history = record.game.history();
    std::vector<Ply> plies;
    plies.reserve(history.size());
    Colour colour = record.game.start().side();
    std::size_t step = 0;
    for (const Move move : record.game.moves()) {
        // The history has passes that were not forced, and lacks those that were only implied.
        while (!move.is_pass() && history[step].move.is_pass()) ++step;
        Ply ply{.colour = colour, .move = move};
        if (step < history.size() && history[step].move == move) {
            if (step < record.notes.size()) ply.note = record.notes[step];
            ++step;
        }
        plies.push_back(std::move(ply));
        colour = opposite(colour);
    }
    return plies;
}

std::optional<Position> position_with_empties(const Game& game, int empties) {
    for (const Game::Step& step : game.history()) {
        if (step.before.empties() != empties || step.move.is_pass()) continue;
        return step.colour == step.before.side() ? step.before : step.before.after(Move::pass());
    }
    const Position& last = game.position();
    if (last.empties() != empties) return std::nullopt;
    return last.must_pass() ? last.after(Move::pass()) : last;
}

void play_recorded(Game& game, Move move, std::optional<Colour> colour) {
    constexpr std::size_t kMostSteps = 1000;  // the referee accepts passes without end
    if (game.history().size() == kMostSteps) {
        refuse("more than {} moves and passes", kMostSteps);
    }
    try {
        colour ? game.play(*colour, move) : game.play(move);
    } catch (const IllegalMove& illegal) {
        const int number = game.start().empties() - game.position().empties() + 1;
        const Position& start = game.start();
        const Position mirrored = Position{start.rules()}.after(Move::pass());
        const bool fits_mirror = number == 1 && !move.is_pass() &&
                                 start == Position{start.rules()} && !start.in_opening() &&
                                 mirrored.legal_squares().contains(move.square());
        refuse(
            "move {} ({}) is illegal: {}{}", number, move.name(), illegal.what(),
            fits_mirror ? "; if the game is from the mirrored start, give that board first" : "");
    }
}

}  // namespace outflank::formats
