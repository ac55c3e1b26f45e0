// Training data. docs/training.md gives the layout of its files.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/position.hpp"
#include "eval/score.hpp"

namespace outflank::train {

/// A game from its rule set's start, with its passes left out.
struct LabelledGame {
    static constexpr std::int16_t kUnlabelled = INT16_MIN;

    struct Ply {
        Square square;
        /// The value of the position before the move; nothing was searched if it is `kUnlabelled`.
        std::int16_t label = kUnlabelled;
        /// Whether the label is the position's proved score.
        bool is_exact = false;
        /// The search's choice, which need not have been played. Files of version 1 have none.
        std::optional<Square> best;

        bool operator==(const Ply&) const = default;
    };

    Rules rules = Rules::Othello;
    std::vector<Ply> plies;

    /// Calls `visit(position, label)` with each labelled position.
    template <typename Visit>
    void replay(Visit visit) const {
        Position position{rules};
        for (const Ply ply : plies) {
            if (position.legal_squares().none()) position = position.after(Move::pass());
            if (ply.label != kUnlabelled) visit(position, Score{ply.label});
            position = position.after(ply.square);
        }
    }

    bool operator==(const LabelledGame&) const = default;
};

[[nodiscard]] std::string encode_games(std::span<const LabelledGame> games);
/// Throws an `Error` that starts with `name` unless the bytes are whole and sound.
[[nodiscard]] std::vector<LabelledGame> decode_games(std::string_view bytes, std::string_view name);
/// The same for a file.
[[nodiscard]] std::vector<LabelledGame> read_games(const std::filesystem::path& path);

}  // namespace outflank::train
