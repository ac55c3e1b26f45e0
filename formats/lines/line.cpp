#include "formats/lines/line.hpp"

#include "base/unicode.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {

TextLine TextLine::at(TextSource& source) {
    return {as_typed(source.line()), source.place()};
}

std::optional<TextLine> TextLine::following(TextSource& source) {
    if (!source.more_follows() || source.line().size() > kLongestLine) return std::nullopt;
    return at(source);
}

Place TextLine::place_of(std::size_t offset) const {
    Place place = start;
    if (place.column == 0) return place;
    place.column += static_cast<std::int64_t>(count_characters(from(0).substr(0, offset)));
    return place;
}

}  // namespace outflank::formats
