// Looking into JSON whose keys and types cannot be relied on.
#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "formats/named/mapper.hpp"

namespace outflank::formats {

/// By its name in any case. Null if there is none.
[[nodiscard]] const Json& member(const Json& object, std::string_view name);

[[nodiscard]] bool has_member(const Json& object, std::string_view name);

/// A list's elements have commas between them, and an object with a move stands for that.
[[nodiscard]] std::string text_of(const Json& value);

[[nodiscard]] std::string text_member(const Json& object, std::string_view name);

[[nodiscard]] std::optional<double> number_member(const Json& object, std::string_view name);

/// Null, which is empty too, if there is none.
[[nodiscard]] const Json& list_member(const Json& object, std::string_view name);

/// A nested object's members have its name before theirs, unless it is only a wrapper.
void add_member(const std::string& name, const Json& value, Fields& fields);

}  // namespace outflank::formats
