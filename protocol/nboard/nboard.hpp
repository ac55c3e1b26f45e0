#pragma once

#include <deque>

#include "protocol/protocol.hpp"

namespace outflank::protocol::nboard {

/// What one line leaves for the next.
struct NBoardState {
    /// After a refused game or move, the GUI has a position in mind that is not the session's.
    bool has_lost_track = false;
    /// The games that have yet to be learnt, because a `ping` came first.
    std::deque<BookLesson> lessons;
};

/// NBoard's protocol, version 2. The GUI reads stderr as part of it, and has no use for errors: a
/// line that cannot be obeyed is explained in the status line.
class NBoard final : public Protocol {
public:
    using Protocol::Protocol;

    Next receive(const InputLine& line) override;
    void use_idle_time(const std::stop_token& stop) override;
    void finish(Next last) override;

private:
    NBoardState state_;
};

}  // namespace outflank::protocol::nboard
