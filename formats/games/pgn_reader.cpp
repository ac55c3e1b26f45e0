#include <algorithm>
#include <exception>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/annotation.hpp"
#include "formats/fields.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/pgn_tags.hpp"
#include "formats/lines/move_run.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

bool in_tag_name(char c) {
    return is_alphanumeric(c) || c == '_';
}

/// Word processors curl the quotes around a value.
std::size_t length_of_quote(std::string_view line, std::size_t offset) {
    for (const std::string_view quote : {"\"", "“", "”"}) {
        if (line.substr(offset).starts_with(quote)) return quote.size();
    }
    return 0;
}

/// Where a tag's value starts; `kNowhere` if the line starts with no tag.
std::size_t find_tag_value(std::string_view line) {
    if (!line.starts_with('[')) return kNowhere;
    const std::size_t name = skip_while(line, 1, is_blank);
    const std::size_t quote = skip_while(line, skip_while(line, name, in_tag_name), is_blank);
    const std::size_t length = length_of_quote(line, quote);
    return is_letter(char_at(line, name)) && length > 0 ? quote + length : kNowhere;
}

/// Removes a command such as "[%eval 1.5]" from a comment, and returns its argument.
std::string take_command(std::string& comment, std::string_view opening) {
    const std::size_t start = comment.find(opening);
    const std::size_t end = comment.find(']', start);
    if (end == kNowhere) return {};
    std::string argument = comment.substr(start + opening.size(), end - start - opening.size());
    comment.erase(start, end + 1 - start);
    return argument;
}

bool is_result_word(std::string_view word) {
    const std::size_t digits = skip_while(word, 0, is_digit);
    return word == "*" || word == "½-½" ||
           (digits > 0 && is_one_of(char_at(word, digits), "-/:") &&
            is_digit(char_at(word, digits + 1)));
}

class PgnScanner {
public:
    explicit PgnScanner(TextSource& source) : source_{source}, start_{source.place()} {}

    Record scan(Rules default_rules) {
        std::vector<Tag> tags;
        while (is_new_tag(tags)) {
            attempt(source_.place(), [&] { tags.push_back(scan_tag()); });
            source_.skip_blanks();
        }
        attempt(start_, [&] { record_ = record_of_pgn_tags(tags, default_rules); });
        while (scan_movetext_item()) {
        }
        if (!outer_.empty()) attempt(start_, [] { throw Error{"a variation has no closing )"}; });
        for (const Tag& tag : tags) {
            if (lower_case(tag.name) == "result" && tag.value != "*" && tag.value != "?") {
                result_ = tag.value;
            }
        }
        attempt(start_, [&] { set_any_result(record_, as_typed(result_)); });
        if (fault_) std::rethrow_exception(fault_);
        return std::move(record_);
    }

private:
    /// Keeps the first fault. The scan goes on, so that the next game can be read.
    template <typename Step>
    void attempt(const Place& cursor, Step step) {
        const Place place{cursor.source, cursor.line, cursor.column};  // the step moves the cursor
        try {
            step();
        } catch (const Error& error) {
            if (source_.is_overrun()) throw;
            if (!fault_) fault_ = std::make_exception_ptr(Refusal{place, error.what()});
        }
    }

    /// A name that comes again starts the next game, after one that had no moves; but Edax
    /// writes the date twice.
    bool is_new_tag(const std::vector<Tag>& tags) {
        constexpr std::size_t kMostTags = 2000;
        if (source_.peek() != '[' || tags.size() == kMostTags) return false;
        const std::string_view line = source_.line();
        const std::string_view name = line.substr(1, skip_while(line, 1, in_tag_name) - 1);
        return std::ranges::find(tags, name, &Tag::name) == tags.end() ||
               (name == "Date" && tags.back().name == name);
    }

    Tag scan_tag() {
        const std::string_view line = source_.line();
        const std::size_t name = skip_while(line, 1, is_blank);
        Tag tag{.name = std::string{line.substr(name, skip_while(line, name, in_tag_name) - name)}};
        const bool is_straight = char_at(line, find_tag_value(line) - 1) == '"';
        // Not every writer escapes quotes, so the value runs to one that has a bracket after it.
        for (std::size_t i = find_tag_value(line); i < line.size(); ++i) {
            const std::size_t quote = length_of_quote(line, i);
            const std::size_t next = quote > 0 ? skip_while(line, i + quote, is_blank) : i;
            if (quote > 0 && char_at(line, next) == ']' && (quote == 1) == is_straight) {
                source_.skip(next + 1);
                return tag;
            }
            if (line[i] == '\\' && is_one_of(char_at(line, i + 1), "\\\"")) ++i;
            tag.value += line[i];
        }
        const std::string quoted = excerpt(line);
        source_.skip_line();
        throw Error{fmt::format("{} is not a tag such as [Black \"name\"]", quoted)};
    }

    /// False at the end of the game.
    bool scan_movetext_item() {
        const std::int64_t line = source_.place().line;
        source_.skip_blanks();
        const char c = source_.peek();
        if (source_.at_end() || c == '[' || (c == '(' && source_.line().starts_with("(;"))) {
            return false;
        }
        if (c == '{') {
            attempt(source_.place(), [&] { keep_comment(scan_comment()); });
        } else if (c == '(' || c == ')') {
            attempt(source_.place(), [&] { c == '(' ? open_variation() : close_variation(); });
        } else if (c == ';' || c == '%') {
            source_.skip_line();
        } else if (line < source_.place().line && is_letter(c) && outer_.empty() &&
                   record_.game.position().is_over() && MoveRun{source_.line(), 0}.items.empty()) {
            return false;
        } else {
            attempt(source_.place(), [&] { scan_word(); });
        }
        if (result_.empty()) return true;
        if (source_.more_follows() && source_.peek() == '{' && !source_.line().starts_with("{\"")) {
            attempt(source_.place(), [&] { scan_comment(); });
        }
        return false;
    }

    void scan_word() {
        std::string word{source_.take()};
        while (!source_.at_end() && !is_blank(source_.peek()) &&
               !is_one_of(source_.peek(), "{();[$")) {
            word += source_.take();
        }
        word = as_typed(word);
        if (is_result_word(word) && outer_.empty()) result_ = word;
        if (is_result_word(word) || fault_) return;

        const MoveRun run{word, 0};
        if (!word.starts_with('$') &&
            word.find_first_not_of("0123456789.,!? ", run.end) != kNowhere) {
            throw Error{fmt::format("{} is not a move: squares go from a1 to h8", excerpt(word))};
        }
        run.play_on(record_.game);
        const std::optional<Mark> mark = mark_named(word.substr(run.end));
        if (mark && !record_.game.history().empty()) record_.last_note().marks.push_back(*mark);
    }

    bool at_next_game() { return source_.place().column == 1 && starts_pgn_tag(source_.line()); }

    std::string scan_comment() {
        std::string comment;
        for (source_.take(); source_.peek() != '}'; comment += source_.take()) {
            if (source_.at_end() || at_next_game()) throw Error{"the comment has no closing }"};
        }
        source_.take();
        return comment;
    }

    void keep_comment(std::string comment) {
        if (!record_.game.history().empty()) {
            if (const std::optional<double> value = to_number(take_command(comment, "[%eval "))) {
                const bool by_black = record_.game.history().back().colour == Colour::Black;
                record_.last_note().evaluation = by_black ? *value : -*value;
            }
            if (const std::optional<Seconds> time =
                    parse_duration(take_command(comment, "[%emt "))) {
                record_.last_note().time = time;
            }
        }
        record_.add_comment(trimmed(comment));
    }

    /// The step that a variation which opens here stands for.
    [[nodiscard]] std::size_t last_step() const {
        return std::max<std::size_t>(record_.game.history().size(), 1) - 1;
    }

    void open_variation() {
        if (fault_) return source_.skip(1);
        constexpr std::size_t kLongestRemark = 200;
        const std::string_view line = source_.line().substr(0, kLongestRemark);
        const std::size_t end = line.find_first_of("(){", 1);
        if (end > 1 && char_at(line, end) == ')' && MoveRun{line.substr(0, end), 1}.items.empty()) {
            record_.add_comment(trimmed(line.substr(1, end - 1)));
            return source_.skip(end + 1);
        }
        source_.take();
        if (outer_.size() == kDeepestNesting) {
            throw Error{
                fmt::format("variations are nested deeper than the limit of {}", kDeepestNesting)};
        }
        outer_.push_back(std::exchange(record_, branch_at(record_, last_step())));
    }

    void close_variation() {
        source_.take();
        if (outer_.empty() && fault_) return;
        if (outer_.empty()) throw Error{"this ) closes no variation"};
        const Record branch = std::exchange(record_, std::move(outer_.back()));
        outer_.pop_back();
        add_variation(record_, last_step(), branch);
    }

    TextSource& source_;
    Place start_;
    /// The line that is being read, and those that it branches from.
    Record record_;
    std::vector<Record> outer_;
    std::string result_;
    std::exception_ptr fault_;
};

}  // namespace

bool starts_pgn_tag(std::string_view line) {
    return find_tag_value(line) != kNowhere;
}

Record read_pgn(TextSource& source, Rules default_rules) {
    return PgnScanner{source}.scan(default_rules);
}

}  // namespace outflank::formats
