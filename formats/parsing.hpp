// What all the parsers use: to step through a line, and to refuse a record.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace outflank::formats {

/// For the loops that see every character, where searching a string would take most of the time.
class CharacterSet {
public:
    constexpr CharacterSet(std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts) {
            for (const unsigned char c : part) has_[c] = true;
        }
    }

    constexpr bool operator()(char c) const { return has_[static_cast<unsigned char>(c)]; }

private:
    std::array<bool, 256> has_{};
};

/// As `skip_while`, over the characters of a set.
[[nodiscard]] constexpr std::size_t skip_over(std::string_view text, std::size_t from,
                                              std::string_view set) {
    return skip_while(text, from, [set](char c) { return is_one_of(c, set); });
}

[[nodiscard]] constexpr bool has_text(std::string_view text, std::string_view part) {
    return text.find(part) != kNowhere;
}

/// Where the first character of a short set stands, or `kNowhere`. Several times as fast as
/// `find_first_of`, which searches the set for each character of the text.
[[nodiscard]] constexpr std::size_t find_any(std::string_view text, std::string_view set) {
    std::size_t first = kNowhere;
    for (const char c : set) first = std::min(first, text.substr(0, first).find(c));
    return first;
}

/// In the text that is being read. The numbers count from 1, and are 0 where they are not known.
struct Spot {
    std::int64_t line = 0;
    std::int64_t column = 0;

    bool operator==(const Spot&) const = default;
};

/// It spoils one record, whereas any other `Error` ends the input. `Reader` makes it a `Refusal`.
class RecordFault : public Error {
public:
    RecordFault(Spot at, const std::string& cause) : Error{cause}, spot{at} {}

    Spot spot;
};

template <typename... Details>
[[noreturn]] void refuse_at(Spot spot, fmt::format_string<Details...> cause, Details&&... details) {
    throw RecordFault{spot, fmt::format(cause, std::forward<Details>(details)...)};
}

template <typename... Details>
[[noreturn]] void refuse(fmt::format_string<Details...> cause, Details&&... details) {
    refuse_at({}, cause, std::forward<Details>(details)...);
}

/// Runs a step, and gives the spot to any fault from it that has none.
template <typename Step>
decltype(auto) refused_at(Spot spot, const Step& step) {
    try {
        return step();
    } catch (RecordFault& fault) {
        if (fault.spot.line == 0) fault.spot = spot;
        throw;
    }
}

}  // namespace outflank::formats
