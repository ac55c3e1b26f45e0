// The one door for writing records, in any format.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/record.hpp"

namespace outflank::formats {

enum class Format : std::uint8_t { Transcript, Obf, Ggf, Pgn, Sgf, Wthor, Json, Svg };

inline constexpr std::array<std::string_view, 8> kFormatNames{"transcript", "obf",   "ggf",  "pgn",
                                                              "sgf",        "wthor", "json", "svg"};

[[nodiscard]] std::optional<Format> format_named(std::string_view name);
/// Any but WTHOR. Throws `Error`.
[[nodiscard]] Format text_format_named(std::string_view name);

/// The parts of a record that a format may have no room for.
enum class Part : std::uint8_t {
    Rules,
    Moves,
    Players,
    Event,
    Site,
    Date,
    Result,
    Tags,
    Comments,
    Notes,
    Variations,
    Answers,
    Id
};

[[nodiscard]] std::string_view name_of(Part part);

/// Turns records into the bytes of one file.
class Writer {
public:
    /// `file` is where the bytes will go: WTHOR keeps its names in two files beside that one.
    [[nodiscard]] static std::unique_ptr<Writer> create(
        Format format, const std::optional<std::filesystem::path>& file = std::nullopt);

    Writer() = default;
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    virtual ~Writer() = default;

    /// The next bytes of the file. Throws `Error` for a record that the format cannot hold at all.
    [[nodiscard]] virtual std::string add(const Record& record) = 0;
    /// The last bytes; all of them, for a format whose header counts the records.
    [[nodiscard]] virtual std::string finish() { return {}; }

    /// How many records have lost each part, or some of it.
    [[nodiscard]] const std::map<Part, std::int64_t>& losses() const { return losses_; }

protected:
    /// Counts a loss if the record has the part.
    void drop(const Record& record, Part part);
    void count_losses(Part part, std::int64_t records) { losses_[part] += records; }

private:
    std::map<Part, std::int64_t> losses_;
};

}  // namespace outflank::formats
