#include "formats/games/wthor.hpp"

#include <chrono>

#include "base/bytes.hpp"
#include "base/system/files.hpp"
#include "base/unicode.hpp"
#include "formats/fields.hpp"
#include "formats/parsing.hpp"

namespace outflank::formats {
namespace wthor {
namespace {

std::optional<std::filesystem::path> find_beside(const std::filesystem::path& games,
                                                 std::string_view extension) {
    for (const std::string& stem :
         {games.stem().string(), std::string{"WTHOR"}, std::string{"WTH"}}) {
        for (const std::string& spelling : {stem, lower_case(stem)}) {
            for (const std::string& ending : {std::string{extension}, lower_case(extension)}) {
                std::filesystem::path path = games.parent_path() / (spelling + ending);
                std::error_code ignored;
                if (std::filesystem::is_regular_file(path, ignored)) return path;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

WthorHeader WthorHeader::parse(std::string_view bytes) {
    return ByteReader{bytes}.read<WthorHeader>();
}

std::string WthorHeader::bytes() const {
    const std::chrono::year_month_day today{
        std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
    const std::string date{
        static_cast<char>(int{today.year()} / 100), static_cast<char>(int{today.year()} % 100),
        static_cast<char>(unsigned{today.month()}), static_cast<char>(unsigned{today.day()})};
    std::string all;
    append_value(all, *this);
    return all.replace(0, date.size(), date);
}

std::vector<std::string> names_beside(const std::filesystem::path& games, const NameFile& kind) {
    const std::optional<std::filesystem::path> path = find_beside(games, kind.extension);
    return names_in(path ? system::read_file(*path, kLargestNameFile) : "", kind);
}

std::vector<std::string> names_in(std::string_view bytes, const NameFile& kind) {
    std::vector<std::string> names;
    for (std::size_t at = kHeaderSize; at + kind.name_size <= bytes.size(); at += kind.name_size) {
        const std::string_view field = bytes.substr(at, kind.name_size);
        const std::string_view name = field.substr(0, field.find('\0'));
        names.push_back(name == kUnknownName ? "" : to_utf8(name));
    }
    return names;
}

}  // namespace wthor

bool WthorReader::recognises(ByteSource& bytes) {
    // The first byte is the century, with which no text starts.
    const char century = char_at(bytes.peek(1), 0);
    return century == 19 || century == 20;
}

WthorReader::WthorReader(ByteSource bytes, std::string name, const FindNames& find_names)
    : bytes_{std::move(bytes)},
      place_{.source = std::move(name)},
      header_{wthor::WthorHeader::parse(bytes_.peek(wthor::kHeaderSize))} {
    bytes_.consume(wthor::kHeaderSize);
    if (header_.games == 0 && header_.names > 0) {
        throw Error{"this is a WTHOR file of names: give the .wtb files beside it"};
    }
    if (header_.board_size != 0) require_usual_size(header_.board_size);
    if (header_.is_solitaire != 0) throw Error{"WTHOR's solitaire files are not read"};
    if (header_.empties == 0) header_.empties = wthor::kTraditionalEmpties;
    players_ = find_names(wthor::kPlayers);
    tournaments_ = find_names(wthor::kTournaments);
}

std::optional<Record> WthorReader::next() {
    const std::string_view bytes = bytes_.peek(wthor::kGameSize);
    if (bytes.empty() && place_.game == header_.games) return std::nullopt;
    if (bytes.size() < wthor::kGameSize) {
        throw Error{fmt::format(
            "{}: the header promises {} games, and it holds {}",
            place_.game < header_.games ? "the file is cut off" : "the file is too long",
            header_.games, place_.game)};
    }
    bytes_.consume(wthor::kGameSize);
    ++place_.game;
    try {
        return record_of(ByteReader{bytes}.read<wthor::WthorGame>());
    } catch (const Error& error) {
        throw Refusal{place_, error.what()};
    }
}

Record WthorReader::record_of(const wthor::WthorGame& game) const {
    const auto name = [](const std::vector<std::string>& names, std::uint16_t number) {
        return number < names.size() ? names[number] : std::string{};
    };
    Record record{.players = {name(players_, game.names.players.black),
                              name(players_, game.names.players.white)},
                  .event = name(tournaments_, game.names.event),
                  .place = place_,
                  .wthor_numbers = game.names};
    if (header_.year != 0) record.date = std::to_string(header_.year);
    if (game.discs <= kSquareCount) {
        record.result = GameResult::by_margin(Discs{2 * game.discs - kSquareCount});
    }
    if (const int discs = game.perfect_discs; discs <= kSquareCount) {
        record.tags = {
            {std::string{tags::kPerfectEmpties}, std::to_string(header_.empties)},
            {std::string{tags::kPerfectScore}, std::to_string(2 * discs - kSquareCount)}};
    }
    std::span<const std::uint8_t> moves = game.moves;
    while (!moves.empty() && moves.back() == 0) moves = moves.first(moves.size() - 1);
    for (const int code : moves) {
        if (!Square::exists(code % 10 - 1, code / 10 - 1)) {
            refuse("move {} has the code {}, which is no square", record.game.history().size() + 1,
                   code);
        }
        play_recorded(record.game, Square::at(code % 10 - 1, code / 10 - 1));
    }
    return record;
}

}  // namespace outflank::formats
