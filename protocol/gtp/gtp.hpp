#pragma once

#include "protocol/gtp/command.hpp"
#include "protocol/protocol.hpp"

namespace outflank::protocol::gtp {

/// The Go Text Protocol, version 2. Every command gets one reply, in order.
class Gtp final : public Protocol {
public:
    using Protocol::Protocol;

    Next receive(const InputLine& line) override;
    void finish(Next last) override;

private:
    GtpState state_;
};

}  // namespace outflank::protocol::gtp
