#include "formats/games/json_members.hpp"

#include <nlohmann/json.hpp>

namespace outflank::formats {

const Json& member(const Json& object, std::string_view name) {
    static const Json null;
    if (!object.is_object()) return null;
    for (auto each = object.begin(); each != object.end(); ++each) {
        if (std::ranges::equal(each.key(), name, {}, to_lower, to_lower)) return *each;
    }
    return null;
}

bool has_member(const Json& object, std::string_view name) {
    return !member(object, name).is_null();
}

std::string text_of(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (has_member(value, "move")) return text_of(member(value, "move"));
    if (!value.is_array()) return value.is_null() ? "" : value.dump();
    std::string text;
    for (const Json& element : value) append_part(text, ",", text_of(element));
    return text;
}

std::string text_member(const Json& object, std::string_view name) {
    return text_of(member(object, name));
}

std::optional<double> number_member(const Json& object, std::string_view name) {
    return to_number(text_member(object, name));
}

const Json& list_member(const Json& object, std::string_view name) {
    const Json& value = member(object, name);
    return value.is_array() ? value : member(value, {});
}

void add_member(const std::string& name, const Json& value, Fields& fields) {
    const Role role = role_named(name);
    if (!value.is_object()) {
        fields.push_back(named_field(name, {text_of(value)}));
        if (role == Role::Moves && value.is_array()) fields.back().role = role;
        return;
    }
    const bool is_wrapper =
        role == Role::Board || role == Role::Line ||
        is_listed(lower_case(name), "meta metadata info header headers players");
    for (const auto& each : value.items()) {
        add_member(is_wrapper ? each.key() : name + '_' + each.key(), each.value(), fields);
    }
}

}  // namespace outflank::formats
