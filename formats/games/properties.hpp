// The syntax that GGF and SGF share: "(;NAME[value]NAME[value]...)".
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/record.hpp"
#include "formats/source/text_source.hpp"

namespace outflank::formats {

/// One value of a property. The name is in upper case.
struct Property {
    std::string name;
    std::string value;
    std::int64_t line;
    std::int64_t column;
};

/// A game's properties along its main line, which takes the first of any variations.
struct PropertyList {
    std::vector<Property> properties;
    Place start;
    /// The other branches, each of which leaves this line after `fork` of its properties.
    std::vector<PropertyList> variations;
    std::size_t fork = 0;

    /// Reads from the opening bracket to the closing one, even if it then throws `Refusal`.
    [[nodiscard]] static PropertyList read(TextSource& source);

    [[nodiscard]] const Property* find(std::string_view name) const;

    /// Calls `use` with each property. An `Error` from it becomes a refusal at that property.
    template <typename Use>
    void for_each(Use use) const {
        for (const Property& property : properties) {
            refused_at({start.source, property.line, property.column}, [&] { use(property); });
        }
    }
};

/// Where a game starts in a line, or `kNowhere`.
[[nodiscard]] std::size_t find_property_list(std::string_view line);

/// Appends nothing for an empty value.
void append_property(std::string& text, std::string_view name, std::string_view value);

/// A format's own name for a tag.
struct TagAlias {
    std::string_view property;
    std::string_view tag;
};

/// The players, event, site and date, and any tag. A property with no other meaning is a tag.
void read_game_property(const Property& property, std::span<const TagAlias> aliases,
                        Record& record);

/// The property for a tag: its alias, or its own name if that is a property's with no other
/// meaning, or else `XT[name:value]`.
[[nodiscard]] Tag property_for(const Tag& tag, std::span<const TagAlias> aliases);

}  // namespace outflank::formats
