#pragma once

#include <cstdint>

#include "protocol/session/session.hpp"

namespace outflank::protocol {

enum class Dialect : std::uint8_t { Gtp };

/// Speaks on stdin and stdout until the client quits, ends its input or stops listening.
void serve(Session& session, Dialect dialect);

}  // namespace outflank::protocol
