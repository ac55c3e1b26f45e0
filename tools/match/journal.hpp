// The file of a match, which has a line for each game in the order that they ended.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "engine/system/append_file.hpp"
#include "tools/match/entry.hpp"
#include "tools/match/standings.hpp"
#include "tools/merge/line_file.hpp"

namespace outflank::match {

struct JournalReader {
    /// May throw an `Error`, which refuses the line.
    std::function<void(const Entry&, std::string_view line)> on_entry;
    /// Takes "FILE:LINE: cause".
    std::function<void(const std::string&)> on_refusal;

    /// Passes over a last game that was cut off. Throws `Error` if the file cannot be read.
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    merge::LineFile::Ending read(const std::filesystem::path& path) const;
};

class Journal {
public:
    Journal(const std::filesystem::path& path, const Stamp& stamp);

    [[nodiscard]] bool is_empty() const { return file_.size() == 0; }
    /// Adds the games that are there to the standings. Throws `Error`, and changes nothing in the
    /// file, unless they are all of this match.
    void resume(Standings& standings);
    void append(const PlayedGame& played) { file_.append(Entry{stamp_, played}.line()); }

private:
    std::filesystem::path path_;
    Stamp stamp_;
    system::AppendFile file_;
};

}  // namespace outflank::match
