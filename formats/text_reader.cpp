#include "formats/text_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

bool is_comment(std::string_view line) {
    return is_one_of(char_at(line, 0), "%#") || line.starts_with("//");
}

}  // namespace

std::optional<Record> TextReader::next() {
    while (!is_finished_) {
        try {
            if (std::exchange(in_long_line_, false)) source_.skip_line();
            source_.start_record();
            start_ = source_.place();
            source_.skip_blanks();
            if (source_.at_end()) break;
            start_ = source_.place();
            if (std::optional<Record> record = read_here()) {
                close_record();
                record->place = {.source = start_.source, .line = start_.line};
                return record;
            }
        } catch (const Refusal&) {
            close_record();
            throw;
        } catch (const Error& error) {
            if (!source_.is_overrun()) throw;
            is_finished_ = true;
            throw Refusal{start_, error.what()};
        }
    }
    return std::nullopt;
}

std::optional<Record> TextReader::read_here() {
    const std::string_view line = source_.line();
    if (is_comment(line)) {
        source_.skip_line();
        return std::nullopt;
    }
    if (starts_pgn_tag(line)) return read_pgn(source_, context_.rules);
    // Each search stops at the other's find, or a long line of records would be searched for each.
    const std::size_t json = line.starts_with("(;") ? kNowhere : find_json_object(line);
    if (const std::size_t list = find_property_list(line.substr(0, json)); list != kNowhere) {
        source_.skip(list);
        const PropertyList properties = PropertyList::read(source_);
        return is_ggf(properties) ? read_ggf(properties, context_.rules)
                                  : read_sgf(properties, context_.rules);
    }
    if (json != kNowhere) {
        source_.skip(json);
        context_.is_message = true;
        return read_json(source_, context_.rules);
    }
    if (line.size() > kLongestLine) {
        in_long_line_ = true;
        throw Refusal{
            start_, fmt::format("the line is longer than the limit of {} MiB", kLongestLine >> 20)};
    }
    return read_line();
}

std::optional<Record> TextReader::read_line() {
    const TextLine line = TextLine::at(source_);
    source_.skip_line();
    if (trimmed(line.text).empty()) return std::nullopt;
    if (line.text.find("]B[") != kNowhere || line.text.find(";B[") != kNowhere) {
        throw Refusal{line.start, "GGF or SGF moves outside a game, which starts with \"(;\""};
    }
    for (const auto read : {read_diagram, read_board_line, read_transcript}) {
        if (std::optional<Record> record = read(line, source_, context_)) return record;
    }
    pass_over(line);
    return std::nullopt;
}

void TextReader::pass_over(const TextLine& line) {
    const bool is_punctuation = std::ranges::none_of(line.text, [](char c) {
        return is_alphanumeric(c) || static_cast<unsigned char>(c) > 0x7f;
    });
    if (is_punctuation) return;
    if (!context_.has_records) context_.is_message = true;
    if (!context_.is_message) {
        throw Refusal{line.start,
                      fmt::format("{} is not a game or a position", excerpt(trimmed(line.text)))};
    }
    if (const std::optional<Colour> side = side_announced_in(line.text)) {
        context_.announced_side = side;
    }
}

void TextReader::close_record() {
    context_.has_records = true;
    context_.announced_side.reset();
}

}  // namespace outflank::formats
