#include "tools/train/labelled_game.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/system/files.hpp"

namespace outflank::train {
namespace {

constexpr Envelope kGamesEnvelope{
    .magic = "OFLKGAME", .kind = "training games", .version = 2, .oldest_version = 1};
constexpr std::uint64_t kLargestGamesFile = 16 << 20;

// A ply's last byte is the best move's square, and these.
constexpr int kNoBestMove = kSquareCount;
constexpr int kExactBit = 0x80;

Square square_numbered(int index) {
    if (index >= kSquareCount) throw Error{"a move is off the board"};
    return Square{index};
}

LabelledGame::Ply read_ply(ByteReader& reader, std::uint32_t version) {
    LabelledGame::Ply ply{.square = square_numbered(reader.read<std::uint8_t>()),
                          .label = reader.read<std::int16_t>()};
    if (ply.label != LabelledGame::kUnlabelled && Score{std::abs(ply.label)} > to_score(kWipeOut)) {
        throw Error{"a label is out of range"};
    }
    if (version == 1) return ply;
    const int byte = reader.read<std::uint8_t>();
    ply.is_exact = (byte & kExactBit) != 0;
    if (const int best = byte & ~kExactBit; best != kNoBestMove) ply.best = square_numbered(best);
    return ply;
}

void append_ply(std::string& bytes, const LabelledGame::Ply& ply) {
    append_value(bytes, static_cast<std::uint8_t>(ply.square.index()));
    append_value(bytes, ply.label);
    const int best = ply.best ? ply.best->index() : kNoBestMove;
    append_value(bytes, static_cast<std::uint8_t>(best | (ply.is_exact ? kExactBit : 0)));
}

LabelledGame read_game(ByteReader& reader, std::uint32_t version) {
    const auto rules = reader.read<std::uint8_t>();
    if (rules >= kRuleSets.size()) throw Error{"a game has unknown rules"};
    LabelledGame game{.rules = static_cast<Rules>(rules)};
    game.plies.resize(reader.read<std::uint8_t>());
    Position position{game.rules};
    for (LabelledGame::Ply& ply : game.plies) {
        ply = read_ply(reader, version);
        Bitboard legal = position.legal_squares();
        if (legal.none()) {
            position = position.after(Move::pass());
            legal = position.legal_squares();
        }
        if (!legal.contains(ply.square) || (ply.best && !legal.contains(*ply.best))) {
            throw Error{"a game has an illegal move"};
        }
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
        for (const LabelledGame::Ply& ply : game.plies) append_ply(contents, ply);
    }
    return kGamesEnvelope.seal(contents);
}

std::vector<LabelledGame> decode_games(std::string_view bytes, std::string_view name) {
    try {
        std::vector<LabelledGame> games;
        for (ByteReader reader{kGamesEnvelope.open(bytes)}; !reader.rest().empty();) {
            games.push_back(read_game(reader, kGamesEnvelope.version_in(bytes)));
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
