#include "formats/games/properties.hpp"

#include <iterator>

#include "formats/fields.hpp"

namespace outflank::formats {
namespace {

constexpr std::array<std::pair<std::string_view, Role>, 11> kPropertyRoles{{
    {"B", Role::Ply},
    {"W", Role::Ply},
    {"C", Role::Note},
    {"PB", Role::Black},
    {"PW", Role::White},
    {"EV", Role::Event},
    {"PC", Role::Site},
    {"DT", Role::Date},
    {"GC", Role::Comment},
    {"RU", Role::Rules},
    {"BO", Role::Board},
}};

/// Whether a new game starts here, rather than a variation. An archive has a count before it.
bool starts_game(std::string_view line) {
    const auto is_count = [](char c) { return is_digit(c) || c == ' '; };
    line = line.substr(0, 32);
    line.remove_prefix(skip_while(line, 0, is_count));
    return starts_with_word(line, "(;gm[") || starts_with_word(line, "(;ff[");
}

/// Old SGF spells names out, as in "AddBlack", and only the capitals count.
std::string property_name(std::string_view name) {
    if (name.size() <= 2 || !is_upper(name.front())) return upper_case(name);
    std::string capitals;
    std::ranges::copy_if(name, std::back_inserter(capitals), is_upper);
    return capitals;
}

bool is_cut_off(TextSource& source) {
    const bool may_start = source.peek() == '(' || is_digit(source.peek());
    return source.at_end() || (may_start && starts_game(source.line()));
}

std::string take_property_value(TextSource& source) {
    std::string value;
    source.take();
    while (!source.at_end()) {
        char c = source.take();
        if (c == ']' || (c == '\n' && starts_game(source.line()))) break;
        // GGF has no escapes of its own, so a backslash before a letter is itself.
        if (c == '\\' && !is_alphanumeric(source.peek())) {
            c = source.take();
            if (c == '\n') continue;
        }
        value += c;
    }
    return value;
}

void take_property(TextSource& source, ScannedGame& game) {
    constexpr std::size_t kLongestName = 64;
    const Spot spot = source.spot();
    std::string name = property_name(source.take_while(is_letter));
    source.skip_blanks();
    if (source.peek() != '[' && !is_cut_off(source)) {
        game.fail(source.spot(), excerpt(name) + " has no [value]");
    } else if (name.size() > kLongestName) {
        game.fail(spot, excerpt(std::exchange(name, {})) + " is too long for a property");
    }
    for (; source.peek() == '['; source.skip_blanks()) {
        game.add(Role::Unknown, take_property_value(source), spot, name);
    }
}

/// Whether GGF or SGF gives the name a meaning, so that a tag may not borrow it.
bool is_reserved(std::string_view name) {
    return is_listed(name,
                     "AB AE AP AW B BO BR C CA CO DT EV FF GC GM KM MT PB PC PL PW RB RE RO RU "
                     "RW SZ TB TI TM TW TY V W WR XR XT");
}

}  // namespace

Fields take_properties(TextSource& source) {
    const Spot start = source.spot();
    ScannedGame game;
    source.take();
    for (int depth = 1; depth > 0;) {
        source.skip_blanks();
        const char c = source.peek();
        if (is_cut_off(source)) {
            game.fail(start, "the game is cut off before its closing \")\"");
            break;
        }
        if (is_letter(c)) {
            take_property(source, game);
            continue;
        }
        if (c == '(' || c == ')') {
            depth += c == '(' ? 1 : -1;
            game.add(c == '(' ? Role::Branch : Role::Close, {}, source.spot());
        } else if (c != ';' && !game.has_failed()) {
            game.fail(source.spot(), excerpt(source.line()) + " is not a property such as B[f5]");
        }
        source.take();
    }
    return std::move(game.fields());
}

const Field* find_property(const Fields& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Field::name);
    return found == properties.end() ? nullptr : &*found;
}

std::size_t find_property_list(std::string_view line) {
    if (line.starts_with('(') && trimmed(line) == "(") return 0;
    for (std::size_t open = line.find('('); open != kNowhere; open = line.find('(', open + 1)) {
        const std::size_t node = skip_while(line, open + 1, is_blank);
        if (char_at(line, node) != ';') continue;
        const std::size_t name = skip_over(line, node + 1, "; \t");
        const std::size_t value = skip_while(line, skip_while(line, name, is_letter), is_blank);
        if (open == 0 || char_at(line, value) == '[') return open;
    }
    return kNowhere;
}

void append_property(std::string& text, std::string_view name, std::string_view value) {
    if (value.empty()) return;
    text.append(name) += '[';
    for (const char c : name == "C" || name == "GC" ? printable_lines(value) : printable(value)) {
        // Some programs find the ends of a game by searching for "(;" and ";)".
        const bool ends_marker =
            (c == ';' && text.ends_with('(')) || (c == ')' && text.ends_with(';'));
        if (c == ']' || c == '\\' || ends_marker) text += '\\';
        text += c;
    }
    text += ']';
}

void give_role(Field& property, std::span<const TagAlias> aliases) {
    if (property.role != Role::Unknown) return;
    for (const auto& [name, role] : kPropertyRoles) {
        if (name != property.name) continue;
        property.role = role;
        return;
    }
    property.role = Role::Aside;
    std::string& value = property.value.text;
    const auto alias = std::ranges::find(aliases, property.name, &TagAlias::property);
    if (const std::size_t colon = value.find(':'); property.name == "XT" && colon != kNowhere) {
        property.name = tag_name(value.substr(0, colon));
        value.erase(0, colon + 1);
    } else if (alias != aliases.end()) {
        property.name = alias->tag;
    } else if (is_reserved(property.name)) {
        value.clear();
    }
}

Tag property_for(const Tag& tag, std::span<const TagAlias> aliases) {
    const auto alias = std::ranges::find(aliases, tag.name, &TagAlias::tag);
    if (alias != aliases.end()) return {std::string{alias->property}, tag.value};
    // Edax stops at a longer name.
    const bool fits =
        tag.name.size() == 2 && std::ranges::all_of(tag.name, is_upper) && !is_reserved(tag.name);
    return fits ? tag : Tag{"XT", tag_name(tag.name) + ':' + tag.value};
}

}  // namespace outflank::formats
