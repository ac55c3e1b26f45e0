// The page's requests to the game base. Each opens it anew, and so sees what others have added.
#pragma once

#include <filesystem>
#include <optional>

#include "player/session.hpp"
#include "protocol/board/call.hpp"

namespace outflank::board {

/// Nothing if the request is of another kind.
[[nodiscard]] std::optional<Json> ask_base(const std::filesystem::path& path, const Call& call);

[[nodiscard]] Json base_puzzle(const std::filesystem::path& path, Session& session,
                               const Call& call);

}  // namespace outflank::board
