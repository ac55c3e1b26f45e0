#pragma once

#include "player/games/game_base.hpp"

namespace outflank::games {

/// Adds games in one transaction: the base has none of them until `commit`.
class GameAdder {
public:
    /// Waits for any other writer.
    explicit GameAdder(const GameBase& base);

    /// False if the base has it already: the same moves in any orientation, by the same players at
    /// the same event in the same year. The game must have a move.
    bool add(const formats::Record& record);

    void commit();

private:
    /// The players, or the events.
    class NameRegister {
    public:
        NameRegister(const Database& database, const std::string& table);

        /// Nothing for no name.
        [[nodiscard]] std::optional<std::int64_t> id_of(std::string_view name,
                                                        std::string_view folded);

    private:
        Statement select_;
        Statement insert_;
    };

    const GameBase& base_;
    Transaction transaction_;
    NameRegister players_;
    NameRegister events_;
    Statement select_;
    Statement insert_;
    std::int64_t added_ = 0;
};

}  // namespace outflank::games
