#include "protocol/words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "formats/lines/transcript.hpp"

namespace outflank::protocol {

Words::Words(std::string_view line) : rest_{line.substr(0, line.find_last_not_of(' ') + 1)} {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
}

int Words::count() const {
    int count = 0;
    for (Words copy = *this; !copy.empty(); copy.word()) ++count;
    return count;
}

std::string_view Words::word() {
    if (empty()) throw SyntaxError{"an argument is missing"};
    const std::string_view first = peek();
    *this = Words{rest_.substr(first.size())};
    return first;
}

std::string Words::keyword() {
    return empty() ? "" : lower_case(word());
}

int Words::integer(int low, int high) {
    return static_cast<int>(large_integer(low, high));
}

std::int64_t Words::large_integer(std::int64_t low, std::int64_t high) {
    return parse_integer(word(), low, high);
}

double Words::decimal(double low, double high) {
    return parse_decimal(word(), low, high);
}

bool Words::on_or_off() {
    return parse_on_or_off(word());
}

Seconds Words::seconds() {
    return Seconds{decimal(0, kMostSeconds)};
}

Seconds Words::clock_time() {
    const std::string_view text = word();
    if (const std::optional<Seconds> time = clock_time_in(text)) return *time;
    throw SyntaxError{excerpt(text) + " is not a time such as 90 or 1:30"};
}

std::string Words::file_name() {
    if (empty()) throw SyntaxError{"the file's name is missing"};
    const std::string_view name = std::exchange(rest_, {});
    const bool is_quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
    return std::string{is_quoted ? name.substr(1, name.size() - 2) : name};
}

Move Words::move() {
    const std::string_view text = word();
    if (const std::optional<Move> move = formats::move_named(text)) return *move;
    throw SyntaxError{fmt::format("{} is not a square from a1 to h8", excerpt(text))};
}

std::optional<Seconds> clock_time_in(std::string_view text) {
    double total = 0;
    for (const double unit : {1, 60, 60 * 60, 24 * 60 * 60}) {
        const std::size_t start = text.rfind(':') + 1;
        const std::optional<double> count = to_number(text.substr(start));
        if (!count || *count < 0) break;
        total += *count * unit;
        if (start == 0) return Seconds{std::min(total, kMostSeconds)};
        text = text.substr(0, start - 1);
    }
    return std::nullopt;
}

std::string two_letters(Move move, std::string_view pass) {
    return move.is_pass() ? std::string{pass} : move.name();
}

std::string alternating_case(std::span<const Move> moves, bool first_is_upper,
                             std::string_view separator, std::string_view pass) {
    std::string text;
    bool is_upper = first_is_upper;
    for (const Move move : moves) {
        if (!text.empty()) text += separator;
        text += is_upper ? upper_case(two_letters(move, pass)) : two_letters(move, pass);
        is_upper = !is_upper;
    }
    return text;
}

std::string score_text(const Line& line) {
    return fmt::format("{:+.{}f}", in_discs(line.score), line.bounds.is_exact() ? 0 : 2);
}

}  // namespace outflank::protocol
