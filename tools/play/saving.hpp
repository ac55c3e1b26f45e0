// Writing the terminal game to a file, in the format that its name ends in.
#pragma once

#include <filesystem>
#include <string>

#include "formats/record.hpp"
#include "tools/results/gate.hpp"

namespace outflank::play {

/// A saved game is too dear to be replaced unasked. Throws `Error` for a name of no known format.
[[nodiscard]] results::Target save_target(const std::filesystem::path& file);

[[nodiscard]] std::string saved_text(const std::filesystem::path& file,
                                     const formats::Record& record);

/// Where the game is, and how to go on from there.
[[nodiscard]] std::string describe_save(const std::filesystem::path& file,
                                        const formats::Record& record);

/// Passes the gate, and writes the file. Throws `Error`.
void save_now(const std::filesystem::path& file, const formats::Record& record, bool is_forced);

/// " --rules cascade", or nothing for the default.
[[nodiscard]] std::string rules_option(Rules rules);

}  // namespace outflank::play
