#include "formats/lines/words.hpp"

#include "formats/lines/side.hpp"

namespace outflank::formats {
namespace {

/// It points down, or says what the fields before it have said.
bool is_for_next_record(const Field& field, std::span<const Field> before) {
    if (field.role == Role::Words) return trimmed(field.value.text).ends_with(':');
    if (field.role == Role::Comment) return false;
    return std::ranges::any_of(before, [&](const Field& other) {
        return other.role == field.role && (field.role == Role::Side || other.name == field.name);
    });
}

}  // namespace

Fields fields_of_words(const TextLine& line, Field labelled) {
    // A star alone is more often a bullet.
    if (side_named(line.text)) return {{line.text[0] == '*' ? Role::Player : Role::Side, line}};
    const std::string& value = labelled.value.text;
    if (labelled.role == Role::Side && side_named(value)) return {labelled};
    const bool is_count = (labelled.role == Role::Black || labelled.role == Role::White) &&
                          (is_digit(char_at(value, 0)) || is_one_of(':', value));
    if (labelled.role == Role::Words || is_count || (labelled.role < Role::Side && !value.empty()))
        labelled = {Role::Words, line};
    Fields fields{std::move(labelled)};
    add_stated_side(line, fields);
    if (fields.size() > 1 && fields[0].role != Role::Comment) fields[0] = {Role::Words, line};
    return fields;
}

std::int64_t last_line_of(std::span<const Field> fields) {
    std::int64_t last = 0;
    for (const Field& field : fields) last = std::max(last, field.value.start.line);
    return last;
}

std::size_t count_own_fields(std::span<const Field> fields, std::size_t own,
                             std::int64_t next_line) {
    const std::int64_t end_of_play = last_line_of(fields.first(own));
    // Above each field that could be the first of the next record, and then above that record.
    std::vector<std::int64_t> gaps;
    std::int64_t last = end_of_play;
    std::size_t nearer_next = fields.size();
    for (std::size_t i = own; i <= fields.size(); ++i) {
        const std::int64_t line = i < fields.size() ? fields[i].value.start.line : next_line;
        gaps.push_back(line - std::exchange(last, line));
        if (i == fields.size() || is_for_next_record(fields[i], fields.first(i))) break;
        if (fields[i].role == Role::Side && next_line - line < line - end_of_play) {
            nearer_next = std::min(nearer_next, gaps.back() == 0 ? i - 1 : i);
        }
    }
    const auto widest = std::max_element(gaps.rbegin(), gaps.rend());
    const std::size_t count = own + static_cast<std::size_t>(gaps.rend() - widest) - 1;
    return *widest > gaps.front() ? count : std::min(count, nearer_next);
}

void forget_stray_labels(Fields& fields) {
    const auto is_known = [](const Field& field) {
        return !field.name.empty() && role_named(field.name) < Role::Unknown;
    };
    if (std::ranges::any_of(fields, is_known)) return;
    for (Field& field : fields) field.name.clear();
}

}  // namespace outflank::formats
