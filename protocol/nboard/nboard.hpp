#pragma once

#include "protocol/protocol.hpp"

namespace outflank::protocol::nboard {

/// NBoard's protocol, version 2. The GUI reads stderr as part of it, and has no use for errors: a
/// line that cannot be obeyed is explained in the status line.
class NBoard final : public Protocol {
public:
    using Protocol::Protocol;

    Next receive(const InputLine& line) override;
    void finish(Next last) override;
};

}  // namespace outflank::protocol::nboard
