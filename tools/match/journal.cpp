#include "tools/match/journal.hpp"

#include <fmt/core.h>

namespace outflank::match {
namespace {

bool is_cut_off_game(std::string_view line) {
    constexpr std::string_view kGameStart = "(;GM[Othello]";
    return (line.starts_with(kGameStart) || kGameStart.starts_with(line)) &&
           line.find(";)") == std::string_view::npos;
}

}  // namespace

merge::LineFile::Ending JournalReader::read(const std::filesystem::path& path) const {
    const auto parse = [this](std::string_view line) { on_entry(Entry::parse(line), line); };
    return merge::LineFile{parse, on_refusal, is_cut_off_game}.read(path);
}

Journal::Journal(const std::filesystem::path& path, const Stamp& stamp)
    : path_{path}, stamp_{stamp}, file_{path} {}

void Journal::resume(Standings& standings) {
    if (is_empty()) return;
    const auto add = [&](const Entry& entry, std::string_view /*line*/) {
        const std::int64_t number = entry.played.fixture.number;
        if (!entry.stamp.is_same_match(stamp_)) {
            throw Error{"a game of another match: the engines, clocks, rules or openings differ"};
        }
        if (standings.has(number)) throw Error{fmt::format("game {} is there twice", number)};
        standings.add(entry.played);
    };
    const auto give_up = [](const std::string& refusal) { throw Error{refusal}; };
    const merge::LineFile::Ending ending = JournalReader{add, give_up}.read(path_);
    file_.truncate(ending.intact_bytes);
    if (ending.lacks_line_break) file_.append("\n");
}

}  // namespace outflank::match
