// What the protocols have in common.
#pragma once

#include <cstdint>
#include <mutex>
#include <new>
#include <string_view>

#include "base/line_reader.hpp"
#include "player/session.hpp"
#include "protocol/background.hpp"

namespace outflank::protocol {

/// Stdout, for both threads. A text goes out whole and at once.
class Output {
public:
    /// `on_closed` is called when it turns out that nobody is listening.
    explicit Output(std::function<void()> on_closed) : on_closed_{std::move(on_closed)} {}

    void send(std::string_view text);

private:
    std::function<void()> on_closed_;
    std::mutex mutex_;
};

/// A line on stderr, after the program's name.
void warn(std::string_view message);

/// While the background has jobs, only they may touch the session.
struct Connection {
    Session& session;
    Background& background;
    Output& output;
};

/// The side of a protocol that runs on the reading thread. It acts on what cannot wait, such as a
/// stop, and posts everything else to the background.
class Protocol {
public:
    enum class Next : std::uint8_t { Continue, Quit };

    explicit Protocol(Connection connection) : connection_{connection} {}
    Protocol(const Protocol&) = delete;
    Protocol& operator=(const Protocol&) = delete;
    virtual ~Protocol() = default;

    /// Before the first line.
    virtual void start() {}
    virtual Next receive(const InputLine& line) = 0;
    /// In the background, from when the commands have run out until the next one comes.
    virtual void use_idle_time(const std::stop_token& stop) { session().ponder(stop); }
    /// After the last line: deals with what is still queued, and returns when that is done.
    virtual void finish(Next last) = 0;

protected:
    [[nodiscard]] Session& session() const { return connection_.session; }
    [[nodiscard]] Background& background() const { return connection_.background; }
    [[nodiscard]] Output& output() const { return connection_.output; }

private:
    Connection connection_;
};

/// How long each command may run once the client has left, in the protocols whose `quit` does not
/// wait its turn. The end of input always does: it is how a script that is piped in ends.
[[nodiscard]] constexpr std::optional<Seconds> patience_after(Protocol::Next last) {
    return last == Protocol::Next::Quit ? std::optional{Seconds{0.25}} : std::nullopt;
}

/// Runs a command. One that wants more memory than there is fails like any other.
template <typename Run>
auto within_memory(const Run& run) {
    try {
        return run();
    } catch (const std::bad_alloc&) {
        throw Error{"not enough memory"};
    }
}

/// The row of a table of commands that has this name, or null.
template <typename Table>
[[nodiscard]] const typename Table::value_type* find_named(const Table& table,
                                                           std::string_view name) {
    for (const auto& row : table) {
        if (row.name == name) return &row;
    }
    return nullptr;
}

}  // namespace outflank::protocol
