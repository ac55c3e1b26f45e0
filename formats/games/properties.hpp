// The syntax that GGF and SGF share: "(;NAME[value]NAME[value]...)".
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/named/mapper.hpp"

namespace outflank::formats {

/// A field for each value, with its property's name in upper case and no role yet. Takes the whole
/// game, even if it then throws `RecordFault`.
[[nodiscard]] Fields take_properties(TextSource& source);

[[nodiscard]] const Field* find_property(const Fields& properties, std::string_view name);

/// Where a game starts in a line, or `kNowhere`.
[[nodiscard]] std::size_t find_property_list(std::string_view line);

/// Appends nothing for an empty value.
void append_property(std::string& text, std::string_view name, std::string_view value);

/// A format's own name for a tag.
struct TagAlias {
    std::string_view property;
    std::string_view tag;
};

/// What both formats mean by a property. One with no other meaning is a tag.
void give_role(Field& property, std::span<const TagAlias> aliases);

/// The property for a tag: its alias, or its own name if that is a property's with no other
/// meaning, or else `XT[name:value]`.
[[nodiscard]] Tag property_for(const Tag& tag, std::span<const TagAlias> aliases);

}  // namespace outflank::formats
