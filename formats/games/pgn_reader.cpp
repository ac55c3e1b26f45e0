#include "base/unicode.hpp"
#include "formats/games/pgn.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/move_run.hpp"
#include "formats/named/mapper.hpp"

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
    PgnScanner(TextSource& source, Rules rules) : source_{source}, rules_{rules} {}

    Record read() {
        const Spot start = source_.spot();
        for (; is_new_tag(); source_.skip_blanks()) scan_tag();
        while (scan_movetext_item()) {
        }
        if (depth_ > 0) game_.fail(start, "a variation has no closing )");
        return record_of(game_.fields(), rules_);
    }

private:
    /// A name that comes again starts the next game, after one that had no moves; but Edax
    /// writes the date twice.
    bool is_new_tag() {
        constexpr std::size_t kMostTags = 2000;
        if (source_.peek() != '[' || names_.size() == kMostTags) return false;
        const std::string_view line = source_.line();
        const std::size_t start = skip_while(line, 1, is_blank);
        const std::string_view name =
            line.substr(start, skip_while(line, start, in_tag_name) - start);
        const bool is_new =
            std::ranges::count(names_, name) == 0 || (name == "Date" && names_.back() == name);
        names_.emplace_back(name);
        return is_new;
    }

    void scan_tag() {
        const std::string_view line = source_.line();
        Tag tag{.name = names_.back()};
        const bool is_straight = char_at(line, find_tag_value(line) - 1) == '"';
        // Not every writer escapes quotes, so the value runs to one that has a bracket after it.
        for (std::size_t i = find_tag_value(line); i < line.size(); ++i) {
            const std::size_t quote = length_of_quote(line, i);
            const std::size_t next = quote > 0 ? skip_while(line, i + quote, is_blank) : i;
            if (quote > 0 && char_at(line, next) == ']' && (quote == 1) == is_straight) {
                add_tag(tag);
                return source_.skip(next + 1);
            }
            if (line[i] == '\\' && is_one_of(char_at(line, i + 1), "\\\"")) ++i;
            tag.value += line[i];
        }
        game_.fail(source_.spot(), excerpt(line) + " is not a tag such as [Black \"name\"]");
        source_.skip_line();
    }

    void add_tag(const Tag& tag) {
        const std::string name = lower_case(tag.name);
        if (tag.value == "?" || name == "setup") return;
        if (name == "comment") return game_.add(Role::Note, tag.value, source_.spot());
        if (name == "result") return game_.add(Role::Result, as_typed(tag.value), source_.spot());
        game_.add(name == "variant" ? Role::Size : role_of_pgn_tag(tag), tag.value, source_.spot(),
                  tag.name);
    }

    /// False at the end of the game.
    bool scan_movetext_item() {
        const std::int64_t line = source_.spot().line;
        source_.skip_blanks();
        const char c = source_.peek();
        if (source_.at_end() || c == '[' || (c == '(' && source_.line().starts_with("(;")) ||
            (line < source_.spot().line && is_letter(c) && are_words_after_game())) {
            return false;
        }
        if (c == '{') {
            add_comment(scan_comment());
        } else if (c == '(' || c == ')') {
            scan_bracket();
        } else if (c == ';' || c == '%') {
            if (c == ';') add_comment(std::string{source_.line().substr(1)});
            source_.skip_line();
        } else if (!scan_word()) {
            if (source_.more_follows() && source_.peek() == '{' &&
                !source_.line().starts_with("{\"")) {
                scan_comment();
            }
            return false;
        }
        return true;
    }

    /// A game that is played out needs no result to end it.
    bool are_words_after_game() {
        if (depth_ > 0 || game_.has_failed() || !MoveRun{source_.line(), 0}.items.empty())
            return false;
        try {
            return record_of(game_.fields(), rules_).game.position().is_over();
        } catch (const RecordFault& fault) {
            game_.fail(fault.spot, fault.what());
            return false;
        }
    }

    /// False if it is the game's result.
    bool scan_word() {
        const Spot spot = source_.spot();
        std::string word{source_.take()};
        word = as_typed(word + source_.take_while(
                                   [](char c) { return !is_blank(c) && !is_one_of(c, "{();[$"); }));
        if (is_result_word(word)) {
            if (depth_ == 0) game_.add(Role::Result, word, spot);
            return depth_ > 0;
        }
        const MoveRun run{word, 0};
        if (!word.starts_with('$') && skip_over(word, run.end, "0123456789.,!? ") < word.size()) {
            game_.fail(spot, excerpt(word) + " is not a move: squares go from a1 to h8");
        }
        for (const MoveRun::Item& item : run.items) {
            game_.add(item.is_dash ? Role::Turn : Role::Ply, item.move.name(), spot);
        }
        if (is_one_of(char_at(word, run.end), "!?$"))
            game_.add(Role::Mark, word.substr(run.end), spot);
        return true;
    }

    std::string scan_comment() {
        const Spot spot = source_.spot();
        std::string comment;
        for (source_.take(); source_.peek() != '}'; comment += source_.take()) {
            if (source_.at_end() ||
                (source_.spot().column == 1 && starts_pgn_tag(source_.line()))) {
                game_.fail(spot, "the comment has no closing }");
                return {};
            }
        }
        source_.take();
        return comment;
    }

    void add_comment(std::string comment) {
        game_.add(Role::BlackEvaluation, take_command(comment, "[%eval "), source_.spot());
        game_.add(Role::Time, take_command(comment, "[%emt "), source_.spot());
        game_.add(Role::Note, std::string{trimmed(comment)}, source_.spot());
    }

    /// Round brackets with no move in them are a remark.
    void scan_bracket() {
        constexpr std::size_t kLongestRemark = 200;
        const std::string_view line = source_.line().substr(0, kLongestRemark);
        const bool opens = line.starts_with('(');
        const std::size_t end = line.find_first_of("(){", 1);
        if (opens && end > 1 && char_at(line, end) == ')' &&
            MoveRun{line.substr(0, end), 1}.items.empty()) {
            add_comment(std::string{line.substr(1, end - 1)});
            return source_.skip(end + 1);
        }
        if (!opens && depth_ == 0) game_.fail(source_.spot(), "this ) closes no variation");
        depth_ = std::max(depth_ + (opens ? 1 : -1), 0);
        game_.add(opens ? Role::SideLine : Role::Close, {}, source_.spot());
        source_.take();
    }

    TextSource& source_;
    Rules rules_;
    ScannedGame game_;
    std::vector<std::string> names_;
    int depth_ = 0;
};

}  // namespace

bool starts_pgn_tag(std::string_view line) {
    return find_tag_value(line) != kNowhere;
}

Role role_of_pgn_tag(const Tag& tag) {
    constexpr std::string_view kKnown =
        "black white event site comment date result fen setup rules size boardsize";
    const Role role = role_named(tag.name);
    const bool is_board = role == Role::Board && find_board(tag.value) != kNowhere;
    return is_board || is_listed(lower_case(tag.name), kKnown) ? role : Role::Aside;
}

Record read_pgn(TextSource& source, Rules default_rules) {
    return PgnScanner{source, default_rules}.read();
}

}  // namespace outflank::formats
