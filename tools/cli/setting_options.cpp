#include "tools/cli/setting_options.hpp"

#include <chrono>

#include <fmt/format.h>

#include "base/values.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

void add_setting(Command& command, Settings& settings, const Setting& setting) {
    const std::string name = fmt::format("--{}", setting.name);
    const auto read = [&](const std::string& value) { setting.read(settings, value); };
    const std::string now = setting.show != nullptr ? setting.show(settings) : "none";
    std::string help{setting.help};
    if (setting.value_name.empty()) {
        command.flag(
            name, [read] { read("on"); }, help);
        return;
    }
    if (now != "none") help += fmt::format(" (default {})", now);
    const Option option = setting.value_name == "FILE"
                              ? command.file_to_load(name, read, help)
                              : command.option(name, std::string{setting.value_name}, read, help);
    if (setting.name != "book") return;
    command
        .flag(
            "--no-book", [read] { read("none"); }, "Search every move: use no opening book")
        .excludes(option);
}

}  // namespace

void add_settings(Command& command, Settings& settings,
                  std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) add_setting(command, settings, setting_named(name));
}

void add_settings(Command& command, Settings& settings, Setting::Group group) {
    for (const Setting& setting : all_settings()) {
        if (setting.group == group) add_setting(command, settings, setting);
    }
}

void add_search_settings(Command& command, Settings& settings) {
    add_settings(command, settings, Setting::Group::Limit);
    add_settings(command, settings, Setting::Group::Engine);
}

void add_fresh_seed(Command& command, Settings& settings) {
    settings.seed = std::chrono::system_clock::now().time_since_epoch().count();
    add_settings(command, settings, {"seed"});
}

void add_player_settings(Command& command, Settings& settings) {
    add_settings(command, settings, {"rules"});
    add_fresh_seed(command, settings);
    add_settings(command, settings, Setting::Group::Engine);
    add_settings(command, settings, Setting::Group::Book);
}

void add_quiet_option(Command& command) {
    command.flag("--quiet", report::keep_quiet, "Print no results and no progress");
}

void add_shard_option(Command& command, Shard& shard) {
    const auto read = [&shard](const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) throw Error{fmt::format("\"{}\" is not K/N", text)};
        shard.count = static_cast<int>(parse_integer(text.substr(slash + 1), 1, INT32_MAX));
        shard.number = static_cast<int>(parse_integer(text.substr(0, slash), 1, shard.count));
    };
    command.option("--shard", "K/N", read, "Do only the K-th of N equal shares");
}

}  // namespace outflank::cli
