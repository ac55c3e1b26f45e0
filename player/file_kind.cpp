#include "player/file_kind.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/system/file_copy.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/games/wthor.hpp"
#include "formats/reader.hpp"
#include "player/book/layout.hpp"

namespace outflank {
namespace {

static_assert(kind_of(formats::Format::Svg) == FileKind::Svg);

/// More than the longest line of a result.
constexpr std::size_t kBytesLookedAt = std::size_t{1} << 20;

constexpr std::array<std::pair<std::string_view, FileKind>, 9> kOpenings{{
    {book::kMagic, FileKind::Book},
    {book::kEdaxMagic, FileKind::EdaxBook},
    {book::kEgaroucidMagic, FileKind::EgaroucidBook},
    {"OFLKWGTS", FileKind::Weights},
    {"OFLKGUID", FileKind::Guide},
    {R"(<svg xmlns="http://www.w3.org/2000/svg" width=)", FileKind::Svg},
    {"index,id,game,board,", FileKind::SolutionsCsv},
    {"game,black,white,ply,", FileKind::ReviewsCsv},
    {"number,black,white,event,", FileKind::GamesCsv},
}};

/// A 0 in the shape stands for any digit.
bool starts_like(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text.substr(0, shape.size()), shape, {},
                              [](char c) { return is_digit(c) ? '0' : c; });
}

bool is_game_base(std::string_view start) {
    constexpr std::size_t kPlaceOfId = 68;
    return start.starts_with("SQLite format 3") && start.find("OFLK", kPlaceOfId) == kPlaceOfId;
}

std::optional<FileKind> wthor_kind_of(std::string_view start, std::size_t size) {
    namespace wthor = formats::wthor;
    if (size < wthor::kHeaderSize) return std::nullopt;
    const auto header = wthor::WthorHeader::parse(start);
    const std::size_t rest = size - wthor::kHeaderSize;
    if (header.names == 0 && rest == header.games * wthor::kGameSize) return FileKind::Wthor;
    const bool fits_names =
        rest % wthor::kPlayers.name_size == 0 || rest % wthor::kTournaments.name_size == 0;
    if (header.games == 0 && header.names > 0 && fits_names) return FileKind::WthorNames;
    return std::nullopt;
}

FileKind json_kind_of(std::string_view line) {
    const Json object = parse_json(line);
    if (object.contains("index"))
        return object.contains("plies") ? FileKind::Reviews : FileKind::Solutions;
    return object.contains("start") && object.contains("moves") ? FileKind::JsonGames
                                                                : FileKind::Other;
}

FileKind game_kind_of(std::string_view line) {
    if (line.find("GM[2]") != kNowhere) return FileKind::Sgf;
    if (line.find("GM[Othello]") == kNowhere) return FileKind::Other;
    return formats::parse_record(line).tag("MI").empty() ? FileKind::Ggf : FileKind::Match;
}

/// Anybody's notes may start with a board or a game, so every line has to be one.
FileKind list_kind_of(std::string_view text) {
    std::optional<FileKind> kind;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = trimmed(line);
        if (line.empty() || line.starts_with('%')) continue;
        const bool has_board =
            line.size() > kSquareCount + 1 && line.find_first_not_of("XO-") == kSquareCount;
        if (has_board) line.remove_prefix(kSquareCount + 2);
        const bool is_obf = has_board && line.starts_with(';');
        for (line = trimmed(line); !is_obf && !line.empty(); line.remove_prefix(2)) {
            if (!Square::parse(line.substr(0, 2))) return FileKind::Other;
        }
        const FileKind own = is_obf ? FileKind::Obf : FileKind::Transcript;
        if (kind.value_or(own) != own) return FileKind::Other;
        kind = own;
    }
    return kind.value_or(FileKind::Other);
}

FileKind text_kind_of(std::string_view text) {
    const std::string_view line = trimmed(text.substr(0, text.find('\n')));
    if (line.starts_with('{')) return json_kind_of(line);
    if (line.starts_with("(;")) return game_kind_of(line);
    if (line.starts_with('[') && line.ends_with("\"]") && is_upper(line[1])) return FileKind::Pgn;
    if (starts_like(line, "0000-00-00 00:00:00.000 ")) return FileKind::Log;
    if (line == "<!DOCTYPE html>" && text.find("<title>Game review</title>") != kNowhere)
        return FileKind::ReviewPage;
    return list_kind_of(text);
}

}  // namespace

std::optional<FileKind> kind_of_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    system::FileCopy file{path};
    std::string_view start = file.fetch(file.bytes().substr(0, kBytesLookedAt));
    if (start.empty()) return std::nullopt;
    for (const auto& [opening, kind] : kOpenings) {
        if (start.starts_with(opening)) return kind;
    }
    if (is_game_base(start)) return FileKind::GameBase;
    if (const std::optional<FileKind> kind = wthor_kind_of(start, file.bytes().size())) return kind;
    if (start.size() < file.bytes().size()) start = start.substr(0, start.rfind('\n'));
    try {
        return text_kind_of(trimmed(without_byte_order_mark(start)));
    } catch (const Error&) {
        return FileKind::Other;
    }
}

std::string_view name_of(FileKind kind) {
    constexpr std::array<std::string_view, static_cast<int>(FileKind::Other) + 1> kNames{
        "transcripts",
        "OBF",
        "GGF",
        "PGN",
        "SGF",
        "WTHOR games",
        "games in JSON",
        "a picture",
        "WTHOR names",
        "a match",
        "solutions",
        "reviews",
        "solutions in CSV",
        "reviews in CSV",
        "games in CSV",
        "a review page",
        "a log",
        "a book",
        "an Edax book",
        "an Egaroucid book",
        "weights",
        "a guide",
        "a game base",
        "something else"};
    return kNames[static_cast<int>(kind)];
}

}  // namespace outflank
