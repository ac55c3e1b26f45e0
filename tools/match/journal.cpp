#include "tools/match/journal.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <vector>

#include <fmt/core.h>

#include "protocol/formats/text.hpp"

namespace outflank::match {
namespace {

constexpr std::streamsize kLongestEntry = 1 << 20;

bool is_cut_off_game(std::string_view line) {
    constexpr std::string_view kGameStart = "(;GM[Othello]";
    return (line.starts_with(kGameStart) || kGameStart.starts_with(line)) &&
           line.find(";)") == std::string_view::npos;
}

std::string_view without_byte_order_mark(std::string_view line) {
    return line.substr(line.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

}  // namespace

JournalReader::Ending JournalReader::read(const std::filesystem::path& path) const {
    std::ifstream file{path, std::ios::binary};
    std::vector<char> buffer(kLongestEntry + 1);
    Ending ending;
    std::int64_t number = 1;
    for (; file.getline(buffer.data(), std::ssize(buffer)); ++number) {
        const auto size = static_cast<std::size_t>(file.gcount());
        const std::string_view line =
            formats::trimmed(without_byte_order_mark({buffer.data(), size - (file.eof() ? 0 : 1)}));
        if (file.eof() && is_cut_off_game(line)) break;
        ending = {ending.intact_bytes + size, file.eof()};
        try {
            if (!line.empty()) on_entry(Entry::parse(line), line);
        } catch (const Error& error) {
            on_refusal(fmt::format("{}:{}: {}", path.string(), number, error.what()));
        }
    }
    if (!file.is_open() || file.bad()) {
        throw Error{fmt::format("{}: cannot read: {}", path.string(),
                                std::generic_category().message(errno))};
    }
    if (!file.eof()) {
        throw Error{fmt::format("{}:{}: longer than the limit of {} bytes", path.string(), number,
                                kLongestEntry)};
    }
    return ending;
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
    const JournalReader::Ending ending = JournalReader{add, give_up}.read(path_);
    file_.truncate(ending.intact_bytes);
    if (ending.lacks_line_break) file_.append("\n");
}

}  // namespace outflank::match
