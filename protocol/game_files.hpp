// The files of games that a client names.
#pragma once

#include <filesystem>
#include <stop_token>

#include "formats/writer.hpp"

namespace outflank::protocol {

/// The first game or position of a file in any format. Throws `Error`.
[[nodiscard]] formats::Record load_game(const std::filesystem::path& file, Rules rules,
                                        const std::stop_token& stop);

/// Of a name that ends in .txt, .ggf, .sgf or .pgn. Throws `Error` for any other.
[[nodiscard]] formats::Format format_by_ending(const std::filesystem::path& file);

/// Replaces nothing but a single game in the same format. Throws `Error`.
void save_game(const std::filesystem::path& file, const formats::Record& record);
/// Adds to nothing but games in the same format. Throws `Error`.
void append_game(const std::filesystem::path& file, const formats::Record& record);

}  // namespace outflank::protocol
