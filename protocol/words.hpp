// Taking a command apart, and the spellings that several protocols share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "base/values.hpp"
#include "search/result.hpp"

namespace outflank::protocol {

/// The words of a line, taken from the left. The line must outlive it. Whatever takes a word throws
/// `SyntaxError` unless there is one of the right kind.
class Words {
public:
    explicit Words(std::string_view line);

    [[nodiscard]] bool empty() const { return rest_.empty(); }
    [[nodiscard]] int count() const;
    /// Empty if no word is left.
    [[nodiscard]] std::string_view peek() const { return rest_.substr(0, rest_.find(' ')); }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    std::string_view word();
    /// In lower case, and empty if no word is left.
    std::string keyword();
    int integer(int low, int high);
    std::int64_t large_integer(std::int64_t low, std::int64_t high);
    double decimal(double low, double high);
    bool on_or_off();
    Seconds seconds();
    /// As for `clock_time_in`.
    Seconds clock_time();
    /// All that is left, with or without quotes around it.
    std::string file_name();
    /// A square, or a pass in any spelling.
    Move move();

private:
    std::string_view rest_;
};

/// Reads "90", "1:30.5" or "2:00:00".
[[nodiscard]] std::optional<Seconds> clock_time_in(std::string_view text);

[[nodiscard]] std::string two_letters(Move move, std::string_view pass = "pa");
/// Moves in two letters each, with every other one in upper case to tell the players apart.
[[nodiscard]] std::string alternating_case(std::span<const Move> moves, bool first_is_upper,
                                           std::string_view separator,
                                           std::string_view pass = "pa");

/// "+14" if it is proved, and otherwise "+13.75".
[[nodiscard]] std::string score_text(const Line& line);

}  // namespace outflank::protocol
