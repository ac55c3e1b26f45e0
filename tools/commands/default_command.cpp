#include "tools/commands/default_command.hpp"

#include <filesystem>
#include <optional>
#include <span>

#include "protocol/edax/options.hpp"

namespace outflank::cli {
namespace {

/// Where the command should be: only the options of the program as a whole can come before it.
std::size_t place_of_command(std::span<const std::string> arguments) {
    std::size_t place = 0;
    for (; place < arguments.size(); ++place) {
        const std::string& argument = arguments[place];
        const std::string name = argument.substr(0, argument.find('='));
        const bool takes_value = name == "--log" || name == "--config";
        if (!takes_value && name != "--verbose" && name != "--force") break;
        if (takes_value && name == argument) ++place;
    }
    return place;
}

/// `next` is the argument after it, which tells two options from others of the same name.
std::string usual_name_of(const std::string& name, std::optional<std::string_view> next) {
    if (name == "v") return "banner";
    if (name == "?" || (name == "h" && !next)) return "help";
    if (name == "cpu" && next && !next->starts_with('-')) return name;
    const protocol::edax::ConsoleOption* const option = protocol::edax::option_named(name);
    return option != nullptr ? std::string{option->name} : name;
}

/// Edax takes any option with one dash or two, and has short names for some.
void respell_edax_options(std::vector<std::string>& arguments, std::size_t first) {
    for (std::size_t i = first; i < arguments.size(); ++i) {
        std::string& argument = arguments[i];
        const std::size_t dashes = argument.find_first_not_of('-');
        if (dashes == 0 || (!is_letter(char_at(argument, dashes)) && argument != "-?")) continue;
        std::optional<std::string_view> next;
        if (i + 1 < arguments.size()) next = arguments[i + 1];
        argument = "--" + usual_name_of(argument.substr(dashes), next);
    }
}

}  // namespace

Invocation interpret_invocation(std::vector<std::string> words) {
    if (words.empty()) words.emplace_back();
    const std::string program = std::filesystem::path{words.front()}.filename().string();
    if (lower_case(program).find("edax") != std::string::npos) {
        words.front() = "edax";
    } else {
        words.erase(words.begin());
    }

    const std::size_t place = place_of_command(words);
    const std::string first = place < words.size() ? words[place] : "--";
    if (first == "edax") respell_edax_options(words, place + 1);
    const bool is_default =
        first.starts_with('-') && first != "-h" && first != "--help" && first != "--version";
    if (is_default) words.insert(words.begin(), "gtp");
    return {std::move(words), is_default};
}

}  // namespace outflank::cli
