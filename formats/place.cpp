#include "formats/place.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace outflank::formats {

std::string Place::describe() const {
    if (source.empty()) return {};
    std::string text = printable(source);
    if (line > 0) text += fmt::format(":{}", line);
    if (line > 0 && column > 0) text += fmt::format(":{}", column);
    if (game > 0) text += fmt::format(": game {}", game);
    return text;
}

Refusal::Refusal(const Place& place, std::string_view cause)
    : Error{place.describe() + (place.source.empty() ? "" : ": ") + printable(cause)} {}

}  // namespace outflank::formats
