// What the protocols have in common.
#pragma once

#include <cstdint>
#include <mutex>
#include <string_view>

#include "protocol/session/line_reader.hpp"
#include "protocol/session/session.hpp"

namespace outflank::protocol {

/// Stdout, for both threads. A text goes out whole and at once.
class Output {
public:
    /// The background is shut down when it turns out that nobody is listening.
    explicit Output(Background& background) : background_{background} {}

    void send(std::string_view text);

private:
    Background& background_;
    std::mutex mutex_;
};

/// The side of a protocol that runs on the reading thread. It acts on what cannot wait, such as a
/// stop, and posts everything else to the session's background.
class Protocol {
public:
    enum class Next : std::uint8_t { Continue, Quit };

    Protocol(Session& session, Output& output) : session_{session}, output_{output} {}
    Protocol(const Protocol&) = delete;
    Protocol& operator=(const Protocol&) = delete;
    virtual ~Protocol() = default;

    /// Before the first line.
    virtual void start() {}
    virtual Next receive(const InputLine& line) = 0;
    /// After the last line: deals with what is still queued, and returns when that is done.
    virtual void finish(Next last) = 0;

protected:
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] Background& background() const { return session_.background(); }
    [[nodiscard]] Output& output() const { return output_; }

private:
    Session& session_;
    Output& output_;
};

/// How long a search may run once the client has left, in the protocols whose `quit` does not wait
/// its turn. This is enough for a script that was piped in whole to get its quick answers.
[[nodiscard]] constexpr Seconds patience_after(Protocol::Next last) {
    return Seconds{last == Protocol::Next::Quit ? 0.25 : 2};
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
