#include "formats/annotation.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/fields.hpp"

namespace outflank::formats {
namespace {

/// From `Mark::Good` on.
constexpr std::array<std::string_view, 6> kMarkSigns{"!", "?", "!!", "??", "!?", "?!"};

bool has_sign(Mark mark) {
    return mark >= Mark::Good && mark <= Mark::Dubious;
}

void add_judgement(const Game::Step& step, const Judgement& judgement, MoveNote& note) {
    constexpr double kMistake = 4;
    constexpr double kBlunder = 10;
    constexpr double kRounding = 1e-6;  // 4.1 - 0.1 is just under 4
    note.evaluation = judgement.score;
    const double loss = judgement.best_score - judgement.score;
    if (judgement.best == step.move || loss <= 0) return;
    if (loss + kRounding >= kMistake) {
        std::erase_if(note.marks, has_sign);
        note.marks.insert(note.marks.begin(),
                          loss + kRounding >= kBlunder ? Mark::Blunder : Mark::Mistake);
    }
    auto better = std::ranges::find(note.variations, judgement.best,
                                    [](const Variation& line) { return line.front().move; });
    if (better == note.variations.end()) {
        better = note.variations.insert(note.variations.begin(),
                                        Variation{{.colour = step.colour, .move = judgement.best}});
    }
    better->front().note.evaluation = judgement.best_score;
}

}  // namespace

std::string text_of(Mark mark) {
    const auto number = static_cast<std::size_t>(mark);
    return has_sign(mark) ? std::string{kMarkSigns[number - 1]} : fmt::format("${}", number);
}

std::optional<Mark> mark_named(std::string_view text) {
    if (const auto sign = std::ranges::find(kMarkSigns, text); sign != kMarkSigns.end()) {
        return static_cast<Mark>(sign - kMarkSigns.begin() + 1);
    }
    const int number = text.starts_with('$') ? to_integer(text.substr(1)).value_or(-1) : -1;
    if (number < 0 || number > std::numeric_limits<std::uint8_t>::max()) return std::nullopt;
    return static_cast<Mark>(number);
}

Record branch_at(const Record& record, std::size_t step) {
    if (step == record.game.history().size()) return {.game = Game{record.game.position()}};
    const Game::Step& played = record.game.history()[step];
    const bool follows_pass = !played.move.is_pass() && played.colour != played.before.side();
    return {.game = Game{follows_pass ? played.before.after(Move::pass()) : played.before}};
}

void add_variation(Record& record, std::size_t step, const Record& branch) {
    Variation line = plies_of(branch);
    if (line.empty()) return record.add_comment(branch.comment);
    MoveNote& first = line.front().note;
    if (!branch.comment.empty()) first.comment = trimmed(branch.comment + ' ' + first.comment);
    // A variation of its first move is one more of the same step.
    std::vector<Variation> lines = std::exchange(first.variations, {});
    lines.insert(lines.begin(), std::move(line));
    if (step == record.game.history().size()) {
        return record.add_comment(words_of({.variations = std::move(lines)}));
    }
    record.notes.resize(std::max(record.notes.size(), step + 1));
    std::ranges::move(lines, std::back_inserter(record.notes[step].variations));
}

std::string words_of(const MoveNote& note) {
    std::string words;
    for (const Mark mark : note.marks) append_part(words, " ", text_of(mark));
    if (!note.comment.empty()) append_part(words, " ", note.comment);
    for (const Variation& line : note.variations) {
        std::string moves;
        for (const Ply& ply : line) {
            append_part(moves, " ", ply.move.name());
            if (const std::optional<double> value = ply.note.evaluation) {
                moves += (*value > 0 ? " +" : " ") + decimal_text(*value);
            }
            if (const std::string more = words_of(ply.note); !more.empty()) moves += ' ' + more;
        }
        append_part(words, " ", '(' + moves + ')');
    }
    return words;
}

void add_judgements(Record& record, std::span<const std::optional<Judgement>> by_move) {
    const std::span<const Game::Step> history = record.game.history();
    std::size_t number = 0;
    for (std::size_t step = 0; step < history.size() && number < by_move.size(); ++step) {
        if (history[step].move.is_pass()) continue;
        if (const std::optional<Judgement>& judgement = by_move[number++]) {
            record.notes.resize(std::max(record.notes.size(), step + 1));
            add_judgement(history[step], *judgement, record.notes[step]);
        }
    }
}

}  // namespace outflank::formats
