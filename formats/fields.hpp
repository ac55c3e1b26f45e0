// The fields that several game formats have, each in a spelling of its own. Readers throw `Error`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/record.hpp"

namespace outflank::formats {

[[nodiscard]] Rules parse_rules(std::string_view name);

/// Refuses any size but 8.
void require_usual_size(int size);
[[noreturn]] void refuse_anti_game();

/// Takes a date with `-`, `.` or `/`, `??` for unknown parts and a time after it, or Unix seconds.
/// The time goes to its tag.
void set_date(Record& record, std::string_view text);
/// With dots for dashes, as GGF and PGN have it. Nothing for a date in an unknown form.
[[nodiscard]] std::optional<std::string> dotted_date(const Record& record);

/// Seconds, or minutes and hours before them with colons.
[[nodiscard]] std::optional<Seconds> parse_duration(std::string_view text);

/// To the nearest disc.
[[nodiscard]] Discs parse_margin(double margin);

/// "B+30", "W+" for a win by an unknown margin, or "0".
[[nodiscard]] std::string result_text(const GameResult& result);
/// Also takes SGF's "B+R" and "W+T", which set the termination. "?" and "Void" are no result.
void set_result(Record& record, std::string_view text);
/// Also takes "1-0" and the like, or disc counts with or without the empty squares, for a game
/// whose moves have been played.
void set_any_result(Record& record, std::string_view text);

/// As `printable`, but with its line breaks.
[[nodiscard]] std::string printable_lines(std::string_view text);

/// To thousandths, with no more digits than it needs.
[[nodiscard]] std::string decimal_text(double number);

/// What is left of a name once all but letters, digits and `_` are gone.
[[nodiscard]] std::string tag_name(std::string_view name);

}  // namespace outflank::formats
