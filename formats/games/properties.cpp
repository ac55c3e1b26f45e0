#include "formats/games/properties.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/fields.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

constexpr std::size_t kMostProperties = 10'000;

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

class PropertyScanner {
public:
    explicit PropertyScanner(TextSource& source) : source_{source} {}

    PropertyList scan() {
        list_.start = source_.place();
        do {
            step();
            if (depth_ > 0) source_.skip_blanks();
        } while (depth_ > 0 && !is_cut_off());
        if (fault_) throw Refusal{fault_->first, fault_->second};
        if (depth_ > 0) throw Refusal{list_.start, "the game is cut off before its closing \")\""};
        return std::move(list_);
    }

private:
    bool is_cut_off() {
        const bool may_start = source_.peek() == '(' || is_digit(source_.peek());
        return source_.at_end() || (may_start && starts_game(source_.line()));
    }

    void step() {
        const char c = source_.peek();
        if (is_letter(c)) return scan_property();
        if (c == '(' && ++depth_ > kDeepestNesting) {
            fail("variations are nested deeper than the limit of {}", kDeepestNesting);
        } else if (c == '(') {
            if (!fault_) open_branch();
        } else if (c == ')') {
            --depth_;
            if (!branches_.empty()) branches_.pop_back();
        } else if (c != ';' && !fault_) {
            fail("{} is not a property such as B[f5]", excerpt(source_.line()));
        }
        source_.take();
    }

    /// The first branch from a point carries its line on, and the others are variations.
    void open_branch() {
        PropertyList* line = branches_.empty() ? &list_ : branches_.back().line;
        if (!branches_.empty()) {
            std::optional<std::size_t>& fork = branches_.back().fork;
            if (fork) {
                line->variations.push_back({.start = list_.start, .fork = *fork});
                line = &line->variations.back();
            } else {
                fork = line->properties.size();
            }
        }
        branches_.push_back({.line = line});
    }

    void scan_property() {
        const std::int64_t line = source_.place().line;
        const std::int64_t column = source_.place().column;
        std::string name;
        while (is_letter(source_.peek())) name += source_.take();
        name = property_name(name);
        source_.skip_blanks();
        if (source_.peek() != '[' && !is_cut_off()) fail("{} has no [value]", excerpt(name));
        if (name.size() > kLongestName) fail("{} is too long for a property", excerpt(name));
        for (; source_.peek() == '['; source_.skip_blanks()) {
            std::string value = scan_value();
            if (branches_.empty()) fail("{} stands outside a game", excerpt(name));
            if (fault_) continue;
            std::vector<Property>& properties = branches_.back().line->properties;
            if (branches_.back().fork) fail("{} stands after the variations", excerpt(name));
            if (properties.size() == kMostProperties) {
                fail("the game has more than the limit of {} properties", kMostProperties);
            }
            properties.push_back({name, std::move(value), line, column});
        }
    }

    std::string scan_value() {
        std::string value;
        source_.take();
        while (!source_.at_end()) {
            char c = source_.take();
            if (c == ']' || (c == '\n' && starts_game(source_.line()))) break;
            // GGF has no escapes of its own, so a backslash before a letter is itself.
            if (c == '\\' && !is_alphanumeric(source_.peek())) {
                c = source_.take();
                if (c == '\n') continue;
            }
            value += c;
        }
        return value;
    }

    /// The scan goes on to the end of the game, so that the next one can be read.
    template <typename Detail>
    void fail(fmt::format_string<Detail> cause, Detail detail) {
        if (!fault_) fault_.emplace(source_.place(), fmt::format(cause, std::move(detail)));
    }

    static constexpr std::size_t kLongestName = 64;

    struct OpenBranch {
        PropertyList* line;
        std::optional<std::size_t> fork;
    };

    TextSource& source_;
    PropertyList list_;
    int depth_ = 0;
    std::vector<OpenBranch> branches_;
    std::optional<std::pair<Place, std::string>> fault_;
};

/// Whether GGF or SGF gives the name a meaning, so that a tag may not borrow it.
bool is_reserved(std::string_view name) {
    constexpr std::string_view kReserved =
        " AB AE AP AW B BO BR C CA CO DT EV FF GC GM KM MT PB PC PL PW RB RE RO RU RW SZ TB TI TM "
        "TW"
        " TY V W WR XR XT ";
    return kReserved.find(fmt::format(" {} ", name)) != kNowhere;
}

}  // namespace

PropertyList PropertyList::read(TextSource& source) {
    return PropertyScanner{source}.scan();
}

const Property* PropertyList::find(std::string_view name) const {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

std::size_t find_property_list(std::string_view line) {
    if (line.starts_with('(') && trimmed(line) == "(") return 0;
    for (std::size_t open = line.find('('); open != kNowhere; open = line.find('(', open + 1)) {
        const std::size_t node = skip_while(line, open + 1, is_blank);
        if (char_at(line, node) != ';') continue;
        const std::size_t name =
            skip_while(line, node + 1, [](char c) { return is_one_of(c, "; \t"); });
        const std::size_t value = skip_while(line, skip_while(line, name, is_letter), is_blank);
        if (open == 0 || char_at(line, value) == '[') return open;
    }
    return kNowhere;
}

void append_property(std::string& text, std::string_view name, std::string_view value) {
    if (value.empty()) return;
    text.append(name) += '[';
    for (const char c : printable(value)) {
        // Some programs find the ends of a game by searching for "(;" and ";)".
        const bool ends_marker =
            (c == ';' && text.ends_with('(')) || (c == ')' && text.ends_with(';'));
        if (c == ']' || c == '\\' || ends_marker) text += '\\';
        text += c;
    }
    text += ']';
}

void read_game_property(const Property& property, std::span<const TagAlias> aliases,
                        Record& record) {
    const std::string_view name = property.name;
    const std::string_view value = property.value;
    const auto alias = std::ranges::find(aliases, name, &TagAlias::property);
    if (name == "PB" || name == "PW") {
        record.players[name == "PB" ? Colour::Black : Colour::White] = value;
    } else if (name == "EV") {
        record.event = value;
    } else if (name == "PC") {
        record.site = value;
    } else if (name == "DT") {
        set_date(record, value);
    } else if (name == "GC") {
        record.comment = value;
    } else if (const std::size_t colon = value.find(':'); name == "XT" && colon != kNowhere) {
        record.set_tag(tag_name(value.substr(0, colon)), value.substr(colon + 1));
    } else if (alias != aliases.end()) {
        record.set_tag(alias->tag, value);
    } else if (!is_reserved(name)) {
        record.set_tag(name, value);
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
