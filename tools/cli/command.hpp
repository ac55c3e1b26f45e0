// How a command declares its options. CLI11 does the work, behind this header because it is slow
// to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace outflank::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Refused = 1, WrongUsage = 2, Interrupted = 130 };

/// Options that do not make sense. Any other `Error` means that an input was refused.
class UsageError : public Error {
public:
    using Error::Error;
};

class Option {
public:
    explicit Option(CLI::Option* option) : option_{option} {}

    Option& required();
    /// Takes any number of values; its reader is called with each.
    Option& repeatable();
    Option& excludes(Option other);
    Option& needs(Option other);

private:
    CLI::Option* option_;
};

class Command {
public:
    /// Stores one value of an option, or throws an `Error` that says what is wrong with it.
    using Reader = std::function<void(const std::string&)>;
    using Action = std::function<ExitStatus()>;

    Command subcommand(const std::string& name, const std::string& description);

    Option flag(const std::string& name, bool& target, const std::string& help);
    Option flag(const std::string& name, std::function<void()> on_given, const std::string& help);

    /// A file that the reader loads: if that fails, an input is refused, and the usage was right.
    Option file_to_load(const std::string& name, Reader reader, const std::string& help);

    /// A name without dashes is a positional argument.
    Option option(const std::string& name, const std::string& value_name, Reader reader,
                  const std::string& help);

    /// Leaves `--help` as the only name for help.
    void release_short_help_name();

    /// What the command does, once all options are read.
    void on_run(Action action);

private:
    friend class CommandLine;

    Command(CLI::App* app, Action* chosen) : app_{app}, chosen_{chosen} {}

    CLI::App* app_;
    Action* chosen_;
};

/// The whole command line, with `--help`, `--version` and `--config`.
class CommandLine {
public:
    CommandLine(const std::string& description, std::function<std::string()> version);
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;
    ~CommandLine();

    [[nodiscard]] Command root() { return {app_.get(), &chosen_}; }

    /// Reads the arguments after the program's name, and returns what they ask for. Throws
    /// `UsageError`.
    [[nodiscard]] Command::Action parse(std::vector<std::string> arguments);

private:
    std::unique_ptr<CLI::App> app_;
    Command::Action chosen_;
};

}  // namespace outflank::cli
