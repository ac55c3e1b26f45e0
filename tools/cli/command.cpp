#include "tools/cli/command.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/unicode.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

/// Put before an argument that starts with dashes and yet is no option.
constexpr char kNotAnOption = '\x01';

std::string as_given(const std::string& value) {
    return value.substr(value.starts_with(kNotAnOption) ? 1 : 0);
}

bool starts_like_board(std::string_view argument) {
    constexpr std::size_t kOneRow = 8;
    return argument.starts_with('-') && argument.size() >= kOneRow &&
           argument.find_first_not_of("-.*XOBWxobw ") >= kOneRow;
}

bool any_command_has(const CLI::App& app, const std::string& option) {
    const auto commands = app.get_subcommands({});
    return app.get_option_no_throw(option) != nullptr ||
           std::any_of(commands.begin(), commands.end(),
                       [&](const CLI::App* command) { return any_command_has(*command, option); });
}

void require_command(const CLI::App& root, const std::vector<std::string>& section) {
    const CLI::App* app = &root;
    for (const std::string& name : section) {
        const auto found = app->get_subcommands(
            [&](const CLI::App* command) { return command->get_name() == name; });
        if (found.empty())
            throw UsageError{fmt::format("--config: no command is called \"{}\"", name)};
        app = found.front();
    }
}

bool is_ruled_out(const CLI::Option& option) {
    return std::ranges::any_of(option.get_excludes(),
                               [](const CLI::Option* rival) { return rival->count() > 0; });
}

/// A key outside any section applies to every command that has such an option, and one in a
/// section to that command alone.
class ConfigReader : public CLI::ConfigTOML {
public:
    explicit ConfigReader(const CLI::App& root) : root_{root} {}

    std::vector<CLI::ConfigItem> from_config(std::istream& input) const override {
        const CLI::App* command = &root_;
        std::vector<std::string> path;
        while (!command->get_subcommands().empty()) {
            command = command->get_subcommands().front();
            path.push_back(command->get_name());
        }
        std::istringstream text{text_of(input)};
        std::vector<CLI::ConfigItem> chosen;
        for (CLI::ConfigItem item : CLI::ConfigTOML::from_config(text)) {
            const bool marks_section = item.name == "++" || item.name == "--";
            if (marks_section) continue;
            if (!any_command_has(root_, "--" + item.name)) {
                throw UsageError{fmt::format("--config: no option is called \"{}\"", item.name)};
            }
            require_command(root_, item.parents);
            const bool is_shared = root_.get_option_no_throw("--" + item.name) != nullptr;
            const CLI::Option* const option =
                (is_shared ? &root_ : command)->get_option_no_throw("--" + item.name);
            if (option == nullptr || is_ruled_out(*option)) continue;
            const CLI::ConfigItem own{is_shared ? std::vector<std::string>{} : path, item.name,
                                      item.inputs};
            // The first value given stands, so a command's own section goes to the front.
            if (item.parents == path) chosen.insert(chosen.begin(), own);
            if (item.parents.empty()) chosen.push_back(own);
        }
        return chosen;
    }

private:
    static std::string text_of(std::istream& input) {
        std::ostringstream whole;
        whole << input.rdbuf();
        return std::string{without_byte_order_mark(whole.str())};
    }

    const CLI::App& root_;
};

}  // namespace

struct Declarations {
    Command::Action chosen;
    std::vector<const CLI::Option*> inputs;
    std::vector<std::pair<const CLI::Option*, Option::Targets>> outputs;
    bool is_forced = false;

    [[nodiscard]] results::FileUses file_uses() const {
        results::FileUses uses{.is_forced = is_forced};
        for (const CLI::Option* option : inputs) {
            for (const std::string& value : option->results())
                uses.inputs.emplace_back(as_given(value));
        }
        for (const auto& [option, targets] : outputs) {
            if (option->results().empty()) continue;
            std::ranges::move(targets(as_given(option->results().back())),
                              std::back_inserter(uses.outputs));
        }
        return uses;
    }
};

Option& Option::reads() {
    declarations_->inputs.push_back(option_);
    return *this;
}

Option& Option::writes(FileKind kind, results::Writing writing) {
    return writes([=](const std::filesystem::path& path) {
        return std::vector<results::Target>{{path, kind, writing}};
    });
}

Option& Option::writes(Targets targets) {
    declarations_->outputs.emplace_back(option_, std::move(targets));
    return *this;
}

Option& Option::required() {
    option_->required();
    return *this;
}

Option& Option::repeatable() {
    option_->expected(1, -1)->allow_extra_args(option_->get_positional())->take_all();
    return *this;
}

Option& Option::excludes(Option other) {
    option_->excludes(other.option_);
    return *this;
}

Option& Option::needs(Option other) {
    option_->needs(other.option_);
    return *this;
}

Command Command::subcommand(const std::string& name, const std::string& description) {
    return {app_->add_subcommand(name, description)->fallthrough(), declarations_};
}

Option Command::flag(const std::string& name, bool& target, const std::string& help) {
    return {app_->add_flag(name, target, help), declarations_};
}

Option Command::flag(const std::string& name, std::function<void()> on_given,
                     const std::string& help) {
    return {app_->add_flag_callback(name, std::move(on_given), help), declarations_};
}

Option Command::file_to_load(const std::string& name, Reader reader, const std::string& help) {
    const auto load = [reader = std::move(reader)](const CLI::results_t& values) {
        reader(as_given(values.back()));
        return true;
    };
    return Option{app_->add_option(name, load, help)->type_name("FILE")->take_last(), declarations_}
        .reads();
}

Option Command::option(const std::string& name, const std::string& value_name, Reader reader,
                       const std::string& help) {
    const auto read_each = [name, reader = std::move(reader)](const CLI::results_t& values) {
        try {
            for (const std::string& value : values) {
                reader(as_given(value));
            }
        } catch (const Error& error) {
            throw UsageError{fmt::format("{}: {}", name, error.what())};
        }
        return true;
    };
    CLI::Option* const option = app_->add_option(name, read_each, help)->type_name(value_name);
    if (!option->get_positional()) option->take_last();
    return {option, declarations_};
}

bool Command::is_forced() const {
    return declarations_->is_forced;
}

void Command::release_short_help_name() {
    app_->set_help_flag("--help", std::string{app_->get_help_ptr()->get_description()});
}

void Command::on_run(Action action) {
    // A subcommand's callback comes before its parent's.
    app_->callback([chosen = &declarations_->chosen, action = std::move(action)] {
        if (!*chosen) *chosen = action;
    });
}

CommandLine::CommandLine(const std::string& description, std::function<std::string()> version)
    : app_{std::make_unique<CLI::App>(description, "outflank")},
      declarations_{std::make_unique<Declarations>()} {
    app_->set_version_flag("--version", std::move(version),
                           "Print the version, the CPU path and the weights' identity");
    declarations_->inputs.push_back(
        app_->set_config("--config", "", "Read options from a TOML file")->type_name("FILE"));
    app_->add_flag("--force", declarations_->is_forced,
                   "Replace a file that would otherwise be protected");
    app_->config_formatter(std::make_shared<ConfigReader>(*app_));
    app_->require_subcommand(0, 1);
}

CommandLine::~CommandLine() = default;

Command::Action CommandLine::parse(std::vector<std::string> arguments) {
    for (std::string& argument : arguments) {
        if (starts_like_board(argument)) argument.insert(argument.begin(), kNotAnOption);
    }
    std::reverse(arguments.begin(), arguments.end());
    try {
        app_->parse(arguments);
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream text;
        app_->exit(help_or_version, text, text);
        return [text = text.str()] {
            report::print(text);
            return ExitStatus::Done;
        };
    } catch (const CLI::ParseError& error) {
        throw UsageError{error.what()};
    }
    if (!declarations_->chosen) throw UsageError{"a command is required"};
    try {
        results::pass_gate(declarations_->file_uses());
    } catch (const results::FileClash& clash) {
        throw UsageError{clash.what()};
    }
    return declarations_->chosen;
}

}  // namespace outflank::cli
