#pragma once

#include <unordered_map>

#include "formats/games/wthor.hpp"
#include "formats/writer.hpp"

namespace outflank::formats {

/// Holds 68 bytes a game until `finish`, since the header counts them.
class WthorWriter final : public Writer {
public:
    /// Names go to a .JOU and a .TRN of the same stem as `file`. If those exist they are only added
    /// to, so other games that refer to them stay right.
    explicit WthorWriter(const std::optional<std::filesystem::path>& file);

    [[nodiscard]] std::string add(const Record& record) override;
    /// Writes the files of names too.
    [[nodiscard]] std::string finish() override;

private:
    class NameTable {
    public:
        NameTable(const std::optional<std::filesystem::path>& games, const wthor::NameFile& kind);

        /// A name from WTHOR keeps its `former` number if it can. Clears `is_kept` if the number
        /// will not give the whole name back.
        std::uint16_t number_of(std::string_view name, std::uint16_t former, bool& is_kept);
        void save() const;

    private:
        wthor::NameFile kind_;
        std::optional<std::filesystem::path> path_;
        /// In Latin-1. Nothing for a number that is not in use.
        std::vector<std::optional<std::string>> names_;
        std::unordered_map<std::string, std::uint16_t> numbers_;
        bool has_grown_ = false;
    };

    WthorNumbers numbers_of(const Record& record);
    void set_scores(const Record& record, wthor::WthorGame& game);
    void note_year(const Record& record);

    NameTable players_;
    NameTable tournaments_;
    wthor::WthorHeader header_;
    std::string games_;
    std::int64_t games_with_year_alone_ = 0;
    bool has_one_year_ = true;
};

}  // namespace outflank::formats
