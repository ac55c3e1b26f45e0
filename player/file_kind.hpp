// What a file holds, as far as is needed to decide whether it may be replaced.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "formats/writer.hpp"

namespace outflank {

/// The first ones are in the order of `formats::Format`.
enum class FileKind : std::uint8_t {
    Transcript,
    Obf,
    Ggf,
    Pgn,
    Sgf,
    Wthor,
    JsonGames,
    Svg,
    WthorNames,
    Match,
    Solutions,
    Reviews,
    SolutionsCsv,
    ReviewsCsv,
    GamesCsv,
    ReviewPage,
    Log,
    Book,
    EdaxBook,
    EgaroucidBook,
    Weights,
    Guide,
    GameBase,
    Other
};

/// The `application_id` of a game base, which spells "OFLK".
inline constexpr std::uint32_t kGameBaseId = 0x4f464c4b;

[[nodiscard]] constexpr FileKind kind_of(formats::Format format) {
    return static_cast<FileKind>(format);
}

/// Goes by the start of its contents. Nothing for a file that is missing or empty, or is a device
/// or a pipe. Throws `Error` if it cannot be read.
[[nodiscard]] std::optional<FileKind> kind_of_file(const std::filesystem::path& path);

/// Such as "a book".
[[nodiscard]] std::string_view name_of(FileKind kind);

}  // namespace outflank
