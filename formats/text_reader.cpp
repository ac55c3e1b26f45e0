#include "formats/text_reader.hpp"

#include <utility>

#include <fmt/core.h>

#include "formats/games/ggf.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/named/mapper.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {

std::optional<Record> TextReader::next() {
    while (!is_finished_) {
        try {
            if (std::optional<Record> record = read_here()) {
                record->place = {.source = start_.source, .line = start_.line};
                return record;
            }
        } catch (const Error& error) {
            if (!source_.is_overrun()) throw;
            is_finished_ = true;
            throw Refusal{start_, error.what()};
        }
    }
    return std::nullopt;
}

std::optional<Record> TextReader::read_here() {
    if (!queued_.empty()) {
        const JsonRecord read = std::move(queued_.front());
        queued_.pop_front();
        return refused_at(start_, read);
    }
    if (std::exchange(in_long_line_, false)) source_.skip_line();
    source_.start_record();
    start_ = source_.place();
    source_.skip_blanks();
    is_finished_ = source_.at_end();
    if (is_finished_) {
        loose_.finish();
        return std::nullopt;
    }
    start_ = source_.place();
    if (std::optional<Fields> row = table_ ? table_->take_record(source_) : std::nullopt) {
        append_fields(*row, loose_.take_sides());
        return record_of(*row, rules_);
    }
    if (loose_.take_words()) return std::nullopt;
    const std::string_view line = source_.line();
    if (const std::size_t start = find_bracketed_record(line); start != kNowhere) {
        return read_bracketed({std::string{line.substr(0, start)}, start_});
    }
    if (line.size() > kLongestLine) {
        in_long_line_ = true;
        throw Refusal{
            start_, fmt::format("the line is longer than the limit of {} MiB", kLongestLine >> 20)};
    }
    if (std::optional<NamedColumns> table = NamedColumns::headed_by(line)) {
        table_ = std::move(table);
        loose_.expect_words();
        source_.skip_line();
        return std::nullopt;
    }
    return loose_.read();
}

std::optional<Record> TextReader::read_bracketed(const TextLine& before) {
    source_.skip(before.text.size());
    require_all_used({{Role::Words, before}}, nullptr);
    Fields sides = loose_.take_sides();
    add_stated_side(before, sides);
    std::optional<Record> record;
    if (source_.peek() == '(') {
        PropertyList list = PropertyList::read(source_);
        record =
            is_ggf(list) ? read_ggf(std::move(list), rules_) : read_sgf(std::move(list), rules_);
    } else if (starts_pgn_tag(source_.line())) {
        record = read_pgn(source_, rules_);
    } else {
        loose_.expect_words();
        start_ = source_.place();
        queued_ = take_json(source_, sides, rules_);
    }
    if (record) require_all_used(sides, &*record);
    return record;
}

}  // namespace outflank::formats
