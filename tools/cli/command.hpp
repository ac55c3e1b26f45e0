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
#include "tools/results/gate.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace outflank::cli {

enum class ExitStatus : std::uint8_t {
    Done = 0,
    Refused = 1,
    WrongUsage = 2,
    Interrupted = 130,
    OutputClosed = 141
};

/// Options that do not make sense. Any other `Error` means that an input was refused.
class UsageError : public Error {
public:
    using Error::Error;
};

/// What the options of all commands have said of themselves.
struct Declarations;

class Option {
public:
    /// Is asked once all options are read.
    using Targets = std::function<std::vector<results::Target>(const std::filesystem::path&)>;

    Option(CLI::Option* option, Declarations* declarations)
        : option_{option}, declarations_{declarations} {}

    /// Its values may name files that the command reads, or that it writes: see
    /// `results::pass_gate`.
    Option& reads();
    Option& writes(FileKind kind, results::Writing writing = results::Writing::Replace);
    Option& writes(Targets targets);

    Option& required();
    /// Takes any number of values; its reader is called with each.
    Option& repeatable();
    Option& excludes(Option other);
    Option& needs(Option other);

private:
    CLI::Option* option_;
    Declarations* declarations_;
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

    /// Whether `--force` was given, once all options are read.
    [[nodiscard]] bool is_forced() const;

    /// Leaves `--help` as the only name for help.
    void release_short_help_name();

    /// What the command does, once all options are read.
    void on_run(Action action);

private:
    friend class CommandLine;

    Command(CLI::App* app, Declarations* declarations) : app_{app}, declarations_{declarations} {}

    CLI::App* app_;
    Declarations* declarations_;
};

/// The whole command line, with `--help`, `--version`, `--config` and `--force`.
class CommandLine {
public:
    CommandLine(const std::string& description, std::function<std::string()> version);
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;
    ~CommandLine();

    [[nodiscard]] Command root() { return {app_.get(), declarations_.get()}; }

    /// Reads the arguments after the program's name, and returns what they ask for. Its outputs
    /// have then passed the gate. Throws `UsageError` or `Error`.
    [[nodiscard]] Command::Action parse(std::vector<std::string> arguments);

private:
    std::unique_ptr<CLI::App> app_;
    std::unique_ptr<Declarations> declarations_;
};

}  // namespace outflank::cli
