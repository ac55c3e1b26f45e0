#include "tools/train/labelled_game.hpp"

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/system/files.hpp"

namespace outflank::train {
namespace {

constexpr Envelope kGamesEnvelope{.magic = "OFLKGAME", .kind = "training games", .version = 1};
constexpr std::uint64_t kLargestGamesFile = 16 << 20;

LabelledGame read_game(ByteReader& reader) {
    const auto rules = reader.read<std::uint8_t>();
    if (rules >= kRuleSets.size()) throw Error{"a game has unknown rules"};
    LabelledGame game{.rules = static_cast<Rules>(rules)};
    game.plies.resize(reader.read<std::uint8_t>());
    Position position{game.rules};
    for (LabelledGame::Ply& ply : game.plies) {
        const auto square = reader.read<std::uint8_t>();
        if (square >= kSquareCount) throw Error{"a move is off the board"};
        ply = {Square{square}, reader.read<std::int16_t>()};
        Bitboard legal = position.legal_squares();
        if (legal.none()) {
            position = position.after(Move::pass());
            legal = position.legal_squares();
        }
        if (!legal.contains(ply.square)) throw Error{"a game has an illegal move"};
        position = position.after(ply.square);
    }
    return game;
}

}  // namespace

std::string encode_games(std::span<const LabelledGame> games) {
    std::string contents;
    for (const LabelledGame& game : games) {
        append_value(contents, static_cast<std::uint8_t>(game.rules));
        append_value(contents, static_cast<std::uint8_t>(game.plies.size()));
        for (const LabelledGame::Ply ply : game.plies) {
            append_value(contents, static_cast<std::uint8_t>(ply.square.index()));
            append_value(contents, ply.label);
        }
    }
    return kGamesEnvelope.seal(contents);
}

std::vector<LabelledGame> decode_games(std::string_view bytes, std::string_view name) {
    try {
        std::vector<LabelledGame> games;
        for (ByteReader reader{kGamesEnvelope.open(bytes)}; !reader.rest().empty();) {
            games.push_back(read_game(reader));
        }
        return games;
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
}

std::vector<LabelledGame> read_games(const std::filesystem::path& path) {
    return decode_games(system::read_file(path, kLargestGamesFile), path.string());
}

}  // namespace outflank::train
