#include "formats/fields.hpp"

#include <chrono>
#include <cmath>

#include "formats/parsing.hpp"

namespace outflank::formats {
namespace {

constexpr std::size_t kYearDigits = 4;

void set_unix_date(Record& record, int unix_seconds) {
    const std::chrono::sys_seconds moment{std::chrono::seconds{unix_seconds}};
    const auto midnight = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day day{midnight};
    const std::chrono::hh_mm_ss time{moment - midnight};
    record.date =
        fmt::format("{}-{:02}-{:02}", int{day.year()}, unsigned{day.month()}, unsigned{day.day()});
    record.set_tag(tags::kTime, fmt::format("{:02}:{:02}:{:02} UTC", time.hours().count(),
                                            time.minutes().count(), time.seconds().count()));
}

/// Removes a year, and the month and day if they follow. Empty if the text starts with no year.
std::string take_date(std::string_view& text) {
    if (skip_while(text, 0, is_digit) != kYearDigits) return {};
    std::string date{text.substr(0, kYearDigits)};
    text.remove_prefix(kYearDigits);
    bool is_known = true;
    for (int part = 0; part < 2 && is_one_of(char_at(text, 0), "-./"); ++part) {
        const std::size_t end = skip_while(text, 1, [](char c) { return is_digit(c) || c == '?'; });
        if (end < 2 || end > 3) break;
        const std::optional<int> number = to_integer(text.substr(1, end - 1));
        is_known = is_known && number;
        if (is_known) date += fmt::format("-{:02}", number.value_or(0));
        text.remove_prefix(end);
    }
    return date;
}

}  // namespace

Rules parse_rules(std::string_view name) {
    const std::string lower = lower_case(trimmed(name));
    if (const std::optional<Rules> rules = rules_named(lower)) return *rules;
    if (lower.starts_with("anti")) refuse_anti_game();
    refuse("the rules {} are not othello, reversi or cascade", excerpt(name));
}

void require_usual_size(int size) {
    if (size != kBoardSide) refuse("a {0}x{0} board: only 8x8 is played", size);
}

void refuse_anti_game() {
    refuse("an anti game, in which the fewest discs win, is not played");
}

void set_date(Record& record, std::string_view text) {
    constexpr int kSmallestUnixDate = 100'000'000;  // anything less may be 20240311
    text = trimmed(text);
    if (const int seconds = to_integer(text).value_or(0); seconds >= kSmallestUnixDate) {
        return set_unix_date(record, seconds);
    }
    std::string_view rest = text;
    const std::string date = take_date(rest);
    const bool has_time = is_one_of(char_at(rest, 0), " _T") && is_digit(char_at(rest, 1)) &&
                          rest.find(':') != kNowhere;
    if (date.empty() || (!rest.empty() && !has_time)) {
        record.date = text.find_first_not_of("?.") == kNowhere ? "" : text;
        return;
    }
    record.date = date;
    if (!has_time) return;
    std::string time{rest.substr(1)};
    const std::size_t zone = time.rfind('.');
    if (zone != kNowhere && is_letter(char_at(time, zone + 1))) time[zone] = ' ';
    record.set_tag(tags::kTime, time);
}

std::optional<std::string> dotted_date(const Record& record) {
    std::string_view rest = record.date;
    std::string date = take_date(rest);
    if (date.empty() || date != record.date) return std::nullopt;
    std::ranges::replace(date, '-', '.');
    return date;
}

std::optional<Seconds> parse_duration(std::string_view text) {
    double seconds = 0;
    for (int part = 0; part < 3; ++part) {
        const std::size_t colon = text.find(':');
        const std::optional<double> number = to_number(text.substr(0, colon));
        if (!number) break;
        seconds = seconds * 60 + *number;
        if (!std::isfinite(seconds)) break;
        if (colon == kNowhere) return Seconds{seconds};
        text.remove_prefix(colon + 1);
    }
    return std::nullopt;
}

Discs parse_margin(double margin) {
    const double most = kWipeOut.count();
    return Discs{static_cast<int>(std::lround(std::clamp(margin, -most, most)))};
}

std::string result_text(const GameResult& result) {
    if (!result.winner) return "0";
    const std::string text = *result.winner == Colour::Black ? "B+" : "W+";
    return result.black_margin ? text + std::to_string(std::abs(result.black_margin->count()))
                               : text;
}

void set_result(Record& record, std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    if (lower == "0" || lower == "draw") {
        record.result = GameResult::by_margin(Discs{0});
    } else if (lower.starts_with("b+") || lower.starts_with("w+")) {
        const Colour winner = lower.front() == 'b' ? Colour::Black : Colour::White;
        const std::string_view how = std::string_view{lower}.substr(2);
        record.result = GameResult{.winner = winner};
        if (const double margin = to_number(how).value_or(0); margin >= 1) {
            record.result->black_margin = parse_margin(winner == Colour::Black ? margin : -margin);
        }
        if (how.starts_with('r')) record.set_tag(tags::kTermination, tags::kResigned);
        if (how.starts_with('t')) record.set_tag(tags::kTermination, tags::kOutOfTime);
        if (how.starts_with('f')) record.set_tag(tags::kTermination, tags::kForfeited);
    } else if (!lower.empty() && lower != "?" && lower != "void") {
        refuse("{} is not a result such as B+30", excerpt(text));
    }
}

void set_any_result(Record& record, std::string_view text) {
    text = trimmed(text);
    if (text == "*") return;
    if (text == "1/2-1/2" || text == "½-½") text = "0";
    const std::size_t dash = text.find_first_of("-:");
    if (dash == kNowhere) return set_result(record, text);
    const ByColour<int> discs{to_integer(text.substr(0, dash)).value_or(-1),
                              to_integer(text.substr(dash + 1)).value_or(-1)};
    if (discs.black < 0 || discs.white < 0 || discs.black > kSquareCount - discs.white) {
        refuse("{} is not a result such as 34-30 or 1-0", excerpt(text));
    }
    record.result = GameResult::by_margin(Discs{discs.black - discs.white});
    const bool names_winner_only = discs.black + discs.white == 1;
    if (names_winner_only) record.result->black_margin.reset();
    const std::optional<Outcome> outcome = record.game.outcome();
    if (outcome && (names_winner_only ? outcome->winner() == record.result->winner
                                      : outcome->discs == discs)) {
        record.result = result_on_board(record.game);
    }
}

std::string printable_lines(std::string_view text) {
    std::string lines;
    for (const std::string_view line : split_at_any(text, "\n")) lines += printable(line) + '\n';
    lines.pop_back();
    return lines;
}

std::string decimal_text(double number) {
    std::string text = fmt::format("{:.3f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string tag_name(std::string_view name) {
    std::string kept{name};
    std::erase_if(kept, [](char c) { return !is_alphanumeric(c) && c != '_'; });
    return is_letter(char_at(kept, 0)) ? kept : "Tag" + kept;
}

}  // namespace outflank::formats
