// What the commands of `games` print.
#pragma once

#include "player/games/contents.hpp"
#include "player/games/kept_reviews.hpp"
#include "player/games/repertoire.hpp"

namespace outflank::report {

enum class Form : std::uint8_t { Table, Json, Csv };

/// Both are empty where nothing is known.
[[nodiscard]] std::string percent_text(const games::ResultTally& results);
[[nodiscard]] std::string signed_text(std::optional<double> discs);

/// The line is the one that was asked about, which names the opening.
[[nodiscard]] std::string exploration_text(const games::Exploration& found, const Game& line,
                                           Form form);

/// As a table or CSV.
[[nodiscard]] std::string game_list_header(Form form);
[[nodiscard]] std::string game_list_row(games::GameNumber number, const formats::Record& record,
                                        Form form);

struct Preparation {
    std::string player;
    ByColour<games::Repertoire> repertoires;
    std::vector<games::PhaseAccuracy> accuracy;
};

[[nodiscard]] std::string preparation_text(const Preparation& preparation, Form form);

[[nodiscard]] std::string contents_text(const games::BaseContents& contents, Form form);

}  // namespace outflank::report
