// The requests of the npm package. Each has a game or position as its attachment, in any format.
#pragma once

#include <optional>

#include "player/session.hpp"
#include "protocol/board/call.hpp"

namespace outflank::wasm {

/// The request's `settings`, by their names in the table of settings.
void read_settings(const board::Call& call, Settings& settings);

/// These give nothing if the request is of another kind.
[[nodiscard]] std::optional<Json> referee_text(const board::Call& call);
[[nodiscard]] std::optional<Json> search_text(Session& session, const board::Call& call);

}  // namespace outflank::wasm
