// The file of games. docs/games.md describes its schema.
#pragma once

#include "formats/record.hpp"
#include "player/games/database.hpp"

namespace outflank::games {

/// From 1, in the order of adding and with no gaps.
using GameNumber = std::int64_t;

class GameBase {
public:
    enum class Access : bool { Existing, Create };

    /// Throws `Error`, and touches nothing, if the file is no base or is of a later version.
    GameBase(const std::filesystem::path& path, Access access,
             Database::KeepWaiting keep_waiting = {});

    [[nodiscard]] const Database& database() const { return database_; }

    [[nodiscard]] GameNumber last_number() const;

    /// As it was first added.
    [[nodiscard]] formats::Record record(GameNumber number);

private:
    Database database_;
    std::optional<Statement> select_record_;
};

/// From the columns `rules`, `start` and `moves`, which stand side by side. Throws `Error`.
[[nodiscard]] Game game_at(const Statement& row, int first_column);

}  // namespace outflank::games
