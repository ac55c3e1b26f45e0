#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"
#include "tools/cli/refusals.hpp"

namespace outflank::cli {

/// Declares the required `INPUT...` of a command.
void add_inputs_argument(Command& command, std::vector<std::string>& inputs);

/// A move list that was typed without quotes arrives as many arguments.
[[nodiscard]] std::vector<std::string> with_moves_joined(std::vector<std::string> inputs,
                                                         Rules rules);

/// The one position or game in an INPUT. Throws `Error`.
[[nodiscard]] formats::Record read_only_record(const std::string& input,
                                               std::optional<Rules> rules);

/// The one game or position of an optional INPUT, or else the start. Throws `Error`.
[[nodiscard]] Game read_line(const std::vector<std::string>& inputs, std::optional<Rules> rules);

struct NumberedRecord {
    /// From 1, over all the inputs. Refused records count too.
    std::int64_t index;
    formats::Record record;
};

/// The records of a command's INPUTs, in order.
class Inputs {
public:
    /// A stop request ends the inputs, even while stdin is being waited for.
    Inputs(std::vector<std::string> inputs, std::optional<Rules> rules, std::stop_token stop = {});

    /// The next good record; nothing at the end.
    [[nodiscard]] std::optional<NumberedRecord> next();

    /// Reports a record that the command cannot use, or whose stated answer is wrong.
    void refuse(const formats::Place& place, std::string_view cause);

    /// Whether all are files or typed in place, so that reading never waits.
    [[nodiscard]] bool can_read_ahead() const;

    /// So far, those that were refused included.
    [[nodiscard]] std::int64_t records_seen() const { return index_; }

    /// For a reading that is only a trial.
    void keep_refusals_quiet() { is_quiet_ = true; }

    /// Says how many refusals were not shown, and gives the command's status.
    [[nodiscard]] ExitStatus finish() const;

private:
    std::vector<std::string> inputs_;
    std::optional<Rules> rules_;
    std::stop_token stop_;
    std::size_t opened_ = 0;
    std::optional<formats::Reader> reader_;
    std::int64_t index_ = 0;
    Refusals refusals_;
    bool is_quiet_ = false;
};

/// The games of `--openings` that can be played on. Without `rules`, the first one's hold for all.
/// Throws `Error` if there is none.
[[nodiscard]] std::vector<Game> read_openings(Inputs& inputs, std::optional<Rules> rules);

}  // namespace outflank::cli
