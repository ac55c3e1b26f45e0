#include "formats/games/wthor.hpp"

#include <chrono>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/fields.hpp"

namespace outflank::formats {
namespace wthor {
namespace {

constexpr std::size_t kDateSize = 4;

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
    ByteReader reader{bytes};
    reader.take(kDateSize);
    const WthorHeader header{reader.read<std::uint32_t>(), reader.read<std::uint16_t>(),
                             reader.read<std::uint16_t>(), reader.read<std::uint8_t>(),
                             reader.read<std::uint8_t>(),  reader.read<std::uint8_t>()};
    reader.take(1);
    return header;
}

std::string WthorHeader::bytes() const {
    const std::chrono::year_month_day today{
        std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now())};
    std::string bytes{
        static_cast<char>(int{today.year()} / 100), static_cast<char>(int{today.year()} % 100),
        static_cast<char>(unsigned{today.month()}), static_cast<char>(unsigned{today.day()})};
    append_value(bytes, games);
    append_value(bytes, names);
    append_value(bytes, year);
    append_value(bytes, board_size);
    append_value(bytes, is_solitaire);
    append_value(bytes, empties);
    return bytes + '\0';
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
        return parse_game(bytes.substr(0, wthor::kGameSize));
    } catch (const Error& error) {
        throw Refusal{place_, error.what()};
    }
}

Record WthorReader::parse_game(std::string_view bytes) const {
    ByteReader reader{bytes};
    const auto read_name = [&reader](const std::vector<std::string>& names, std::uint16_t& number) {
        number = reader.read<std::uint16_t>();
        return number < names.size() ? names[number] : std::string{};
    };
    Record record{.place = place_};
    record.event = read_name(tournaments_, record.wthor_numbers.event);
    record.players.black = read_name(players_, record.wthor_numbers.players.black);
    record.players.white = read_name(players_, record.wthor_numbers.players.white);
    if (header_.year != 0) record.date = std::to_string(header_.year);

    // A count past 64 stands for a score that is not known.
    if (const int discs = reader.read<std::uint8_t>(); discs <= kSquareCount) {
        record.result = GameResult::by_margin(Discs{2 * discs - kSquareCount});
    }
    if (const int discs = reader.read<std::uint8_t>(); discs <= kSquareCount) {
        record.tags = {
            {std::string{tags::kPerfectEmpties}, std::to_string(header_.empties)},
            {std::string{tags::kPerfectScore}, std::to_string(2 * discs - kSquareCount)}};
    }

    const std::string_view moves = reader.rest();
    for (const char byte : moves.substr(0, moves.find_last_not_of('\0') + 1)) {
        const int code = static_cast<unsigned char>(byte);
        if (!Square::exists(code % 10 - 1, code / 10 - 1)) {
            throw Error{fmt::format("move {} has the code {}, which is no square",
                                    record.game.history().size() + 1, code)};
        }
        play_recorded(record.game, Square::at(code % 10 - 1, code / 10 - 1));
    }
    return record;
}

}  // namespace outflank::formats
