#include "formats/lines/move_run.hpp"

#include <optional>

#include "formats/parsing.hpp"

namespace outflank::formats {
namespace {

std::optional<Square> square_at(std::string_view text, std::size_t offset) {
    if (offset + 2 > text.size() || is_digit(char_at(text, offset + 2))) return std::nullopt;
    return Square::parse({&text[offset], 2});
}

/// 0 if no pass stands there. "Parallel" is none, but "PAB3" starts with one.
std::size_t length_of_pass(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("--")) return 2;
    for (const std::string_view word : {"passe", "pass", "pa", "ps", "パス"}) {
        if (!starts_with_word(rest, word)) continue;
        const std::string_view after = rest.substr(word.size());
        if (!is_alphanumeric(char_at(after, 0)) || square_at(after, 0) ||
            starts_with_word(after, word)) {
            return word.size();
        }
    }
    return 0;
}

/// Of "12.", "12)" or "12 "; 0 if no move number stands there.
std::size_t length_of_number(std::string_view text, std::size_t offset) {
    const std::size_t digits = skip_while(text, offset, is_digit) - offset;
    const bool fits = digits >= 1 && digits <= 2;
    return fits && is_one_of(char_at(text, offset + digits), ".): \t,;") ? digits + 1 : 0;
}

/// Of the mover's name or disc, just before a square.
std::size_t length_of_prefix(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    for (const std::string_view word : {"black", "white", "黒", "白", "b", "w", "x", "o", "+"}) {
        const std::size_t length = skip_over(rest, word.size(), ": \t");
        const bool is_set_off = length > 1 || is_one_of(rest.front(), "XO+");
        if (starts_with_word(rest, word) && is_set_off && square_at(rest, length)) return length;
    }
    return 0;
}

/// Of a short remark in brackets, such as "(Tiger)" or "[0:05]".
std::size_t length_of_remark(std::string_view text, std::size_t offset) {
    constexpr std::size_t kLongestRemark = 200;
    const std::size_t kind = std::string_view{"([{"}.find(text[offset]);
    if (kind == kNowhere) return 0;
    const std::size_t close = text.substr(offset, kLongestRemark).find(")]}"[kind]);
    return close == kNowhere ? 0 : close + 1;
}

}  // namespace

MoveRun::MoveRun(std::string_view line, std::size_t offset) : end{offset} {
    int number = 0;
    // A remark belongs to the run only if a square follows it.
    std::size_t open_remark = kNowhere;
    while (offset < line.size()) {
        if (const std::optional<Square> square = square_at(line, offset)) {
            is_spaced = is_spaced || (squares > 0 && offset > end);
            items.reserve(kSquareCount);
            items.push_back({*square, offset, false});
            ++squares;
            end = offset += 2;
            if (first_number == 0) first_number = number;
            last_number = number;
            open_remark = kNowhere;
        } else if (const std::size_t pass = length_of_pass(line, offset)) {
            items.push_back({Move::pass(), offset, false});
            end = offset += pass;
        } else if (line[offset] == '-' && !is_digit(char_at(line, offset + 1))) {
            items.push_back({Move::pass(), offset, true});
            end = ++offset;
        } else if (const std::size_t length = length_of_number(line, offset)) {
            number = to_integer(line.substr(offset, length - 1)).value_or(0);
            offset += length;
        } else if (is_one_of(line[offset], " \t,;.!?>|/\"'")) {
            ++offset;
        } else if (const std::size_t prefix = length_of_prefix(line, offset)) {
            offset += prefix;
        } else if (const std::size_t remark = length_of_remark(line, offset);
                   remark > 0 && !items.empty() && open_remark == kNowhere) {
            open_remark = std::exchange(offset, offset + remark);
        } else {
            break;
        }
    }
    stop = std::min(offset, open_remark);
}

int count_squares_in_words(std::string_view text) {
    int count = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = skip_while(text, start, is_alphanumeric);
        std::size_t at = start;
        while (at < end && square_at(text, at)) at += 2;
        if (at == end) count += static_cast<int>(end - start) / 2;
        start = end + 1;
    }
    return count;
}

std::size_t find_joined_squares(std::string_view text, int count) {
    for (std::size_t start = 0; start < text.size(); ++start) {
        int found = 0;
        for (std::size_t at = start; found < count && square_at(text, at); at += 2) ++found;
        if (found == count) return start;
    }
    return kNowhere;
}

}  // namespace outflank::formats
