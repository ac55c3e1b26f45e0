#include "formats/named/plies.hpp"

#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/lines/side.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

void play_part(const Field& field, Record& record) {
    const std::string& text = field.value.text;
    Game& game = record.game;
    if (field.role == Role::Ply) {
        play_recorded(game, parse_move(trimmed(text)), side_named(field.name));
    } else if (field.role == Role::Turn) {
        const bool hands_over = side_named(text) != game.position().side();
        if (hands_over && game.position().must_pass()) play_recorded(game, Move::pass());
    } else if (field.role == Role::Note) {
        record.add_comment(text);
    } else if (game.history().empty()) {
        return;
    } else if (field.role == Role::Time) {
        if (const auto time = parse_duration(text)) record.last_note().time = time;
    } else if (field.role == Role::Mark) {
        if (const auto mark = mark_named(text)) record.last_note().marks.push_back(*mark);
    } else if (const std::optional<double> value = to_number(text)) {
        const bool is_for_mover =
            field.role == Role::Evaluation || game.history().back().colour == Colour::Black;
        record.last_note().evaluation = is_for_mover ? *value : -*value;
    }
}

/// Takes the fields up to the end of the line that they start in.
void play_line(std::span<const Field>& fields, Record& record, int depth) {
    if (depth > kDeepestNesting) {
        refuse("variations are nested deeper than the limit of {}", kDeepestNesting);
    }
    std::optional<std::size_t> fork;
    while (!fields.empty()) {
        const Field& field = fields.front();
        fields = fields.subspan(1);
        const std::size_t steps = record.game.history().size();
        if (field.role == Role::Close) return;
        if (field.role == Role::Branch && !fork) {
            fork = steps;
            play_line(fields, record, depth + 1);
        } else if (field.role == Role::Branch || field.role == Role::SideLine) {
            const std::size_t step = fork.value_or(std::max<std::size_t>(steps, 1) - 1);
            Record branch = branch_at(record, step);
            play_line(fields, branch, depth + 1);
            add_variation(record, step, branch);
        } else if (fork) {
            refuse_at(field.value.start, "a property stands after the variations");
        } else if (field.role >= Role::Ply && field.role < Role::Close) {
            refused_at(field.value.start, [&] { play_part(field, record); });
        }
    }
}

}  // namespace

void play_plies(std::span<const Field> fields, Record& record) {
    play_line(fields, record, 0);
}

}  // namespace outflank::formats
