// Another program, spoken to in lines through pipes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_reader.hpp"
#include "base/stopwatch.hpp"

namespace outflank::system {

/// How an exchange with a child went.
enum class Transfer : std::uint8_t { Done, Closed, TimedOut, TooLong, Stopped };

struct ChildLine {
    Transfer outcome;
    std::string text;  ///< Without its LF or CR LF; empty unless the outcome is `Done`.
};

struct ChildExit {
    int code = 0;
    int signal = 0;  ///< The one that ended it, if any.

    /// Such as "exit status 3" or "signal 11".
    [[nodiscard]] std::string text() const;
};

struct ChildOptions {
    std::filesystem::path folder{};  ///< Where it runs; its program is still found from ours.
    std::size_t longest_line = std::size_t{1} << 16;
    std::stop_token stop{};  ///< Cuts reading and writing short.
};

/// The child and whatever it starts end with this object, or with this process however that ends.
/// Only a daemon, which leaves its process group on purpose, gets away.
class ChildProcess {
public:
    /// Runs `words[0]` without a shell. Throws `Error` if it cannot be started.
    explicit ChildProcess(const std::vector<std::string>& words, ChildOptions options = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] Transfer write(std::string_view text, Seconds patience);
    [[nodiscard]] ChildLine read_line(Seconds patience);
    void close_input();

    /// Nothing if it is still running after that long. Its output can be read afterwards.
    std::optional<ChildExit> wait(Seconds patience);
    void kill();

    /// The last few hundred bytes of its standard error, which is otherwise discarded.
    [[nodiscard]] std::string last_errors() const;

private:
    static constexpr std::size_t kErrorsKept = 400;

    /// Waits for more of its output, and adds that to `bytes`.
    [[nodiscard]] Transfer read_more(std::string& bytes, Seconds patience);

    ChildOptions options_;
    LineReader lines_{options_.longest_line};
    /// The system's own handles.
    struct Native;
    std::unique_ptr<Native> native_;
};

}  // namespace outflank::system
