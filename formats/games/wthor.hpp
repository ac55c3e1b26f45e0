// WTHOR, the French federation's binary database: games in a .wtb, names in a .JOU and a .TRN.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "formats/source/byte_source.hpp"

namespace outflank::formats {

namespace wthor {

inline constexpr std::size_t kHeaderSize = 16;
inline constexpr std::size_t kGameSize = 68;
inline constexpr std::uint8_t kUnknownScore = 255;
inline constexpr std::string_view kUnknownName = "???";
inline constexpr int kTraditionalEmpties = 22;

struct NameFile {
    std::string_view extension;
    std::size_t name_size;
};
inline constexpr NameFile kPlayers{".JOU", 20};
inline constexpr NameFile kTournaments{".TRN", 26};

/// The same in all three files.
struct WthorHeader {
    /// The century, year, month and day of writing.
    std::array<std::uint8_t, 4> written{};
    std::uint32_t games = 0;
    std::uint16_t names = 0;
    std::uint16_t year = 0;
    std::uint8_t board_size = kBoardSide;
    std::uint8_t is_solitaire = 0;
    /// Where the theoretical scores are taken.
    std::uint8_t empties = 0;
    std::uint8_t unused = 0;

    /// Throws `Error` if the bytes run out.
    [[nodiscard]] static WthorHeader parse(std::string_view bytes);
    /// Dated today.
    [[nodiscard]] std::string bytes() const;
};

struct WthorGame {
    WthorNumbers names;
    /// Black's, with the empty squares: as played, and under perfect play. Past 64 if not known.
    std::uint8_t discs;
    std::uint8_t perfect_discs;
    /// Ten times the row and the column, from 11 for a1; zeros after the last.
    std::array<std::uint8_t, 60> moves;
};
static_assert(sizeof(WthorHeader) == kHeaderSize && sizeof(WthorGame) == kGameSize);

/// The largest that a file of names can be.
inline constexpr std::size_t kLargestNameFile = kHeaderSize + (kTournaments.name_size << 16);

[[nodiscard]] std::vector<std::string> names_in(std::string_view bytes, const NameFile& kind);
/// The names that go with a game file: from the file of the same stem, or else from the database's
/// usual one in the same folder. Empty if there is none. Throws `Error`.
[[nodiscard]] std::vector<std::string> names_beside(const std::filesystem::path& games,
                                                    const NameFile& kind);

}  // namespace wthor

class WthorReader {
public:
    /// Consumes nothing.
    [[nodiscard]] static bool recognises(ByteSource& bytes);

    using FindNames = std::function<std::vector<std::string>(const wthor::NameFile&)>;

    /// Throws `Error`.
    WthorReader(ByteSource bytes, std::string name, const FindNames& find_names);

    /// Nothing at the end. After a `Refusal` it can go on, and after any other `Error` it cannot.
    [[nodiscard]] std::optional<Record> next();

private:
    [[nodiscard]] Record record_of(const wthor::WthorGame& game) const;

    ByteSource bytes_;
    Place place_;
    wthor::WthorHeader header_;
    std::vector<std::string> players_;
    std::vector<std::string> tournaments_;
};

}  // namespace outflank::formats
