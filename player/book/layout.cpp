#include "player/book/layout.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"

namespace outflank::book {
namespace {

constexpr std::uint32_t kPlainVersion = 1;
constexpr std::uint32_t kVersionWithGames = 2;
constexpr Envelope kGamesEnvelope{.magic = "OFLKLIST", .kind = "game list", .version = 1};
constexpr std::uint32_t kBackedUpFlag = 1;
static_assert(sizeof(Entry) == 24);

}  // namespace

Header Header::decode(std::string_view file) {
    if (file.starts_with(kEdaxMagic) || file.starts_with(kEgaroucidMagic)) {
        throw Error{"another program's book: convert it with `outflank book import`"};
    }
    if (!file.starts_with(kMagic)) throw Error{"not an outflank book"};
    ByteReader reader{file.substr(kMagic.size())};
    const auto version = reader.read<std::uint32_t>();
    if (version != kPlainVersion && version != kVersionWithGames) {
        throw Error{
            fmt::format("book format version {} is unknown; this outflank reads up to version {}",
                        version, kVersionWithGames)};
    }
    const auto rules = reader.read<std::uint32_t>();
    const auto size = reader.read<std::uint64_t>();
    const Shard shard{reader.read<std::int32_t>(), reader.read<std::int32_t>()};
    const auto flags = reader.read<std::uint32_t>();
    if (reader.read<std::uint32_t>() !=
            checksum_of(file.substr(0, kSize - sizeof(std::uint32_t))) ||
        rules >= kRuleSets.size() || shard.number < 1 || shard.number > shard.count) {
        throw Error{"the file is damaged: its header is wrong"};
    }
    const Header header{kRuleSets[rules].id, size, shard, (flags & kBackedUpFlag) != 0,
                        version == kVersionWithGames};
    if (size > reader.rest().size() / sizeof(Entry)) throw Error{"the file is cut off"};
    reader.take(size * sizeof(Entry) + header.block_count() * sizeof(std::uint32_t));
    if (header.has_games && reader.rest().empty()) throw Error{"the file is cut off"};
    if (!header.has_games && !reader.rest().empty())
        throw Error{"the file is damaged: it goes on past its end"};
    return header;
}

std::uint32_t checksum_of_block(std::uint64_t number, std::string_view entries) {
    return checksum_of(entries) ^ static_cast<std::uint32_t>(number);
}

GameList games_in(std::string_view bytes) {
    return bytes.empty() ? GameList{} : decode_game_list(kGamesEnvelope.open(bytes));
}

Encoder::Encoder(const Header& header, ByteSink sink) : sink_{std::move(sink)} {
    std::string bytes{kMagic};
    append_value(bytes, header.has_games ? kVersionWithGames : kPlainVersion);
    append_value(bytes, static_cast<std::uint32_t>(header.rules));
    append_value(bytes, header.size);
    append_value<std::int32_t>(bytes, header.shard.number);
    append_value<std::int32_t>(bytes, header.shard.count);
    append_value(bytes, header.is_backed_up ? kBackedUpFlag : 0);
    append_value(bytes, checksum_of(bytes));
    sink_(bytes);
}

void Encoder::add(const Entry& entry) {
    append_value(block_, entry);
    if (block_.size() == kEntriesPerBlock * sizeof(Entry)) end_block();
}

void Encoder::finish(const GameList& games) {
    if (!block_.empty()) end_block();
    append_values<std::uint32_t>(block_, checksums_);
    if (!games.empty()) block_ += kGamesEnvelope.seal(encode(games));
    sink_(block_);
}

void Encoder::end_block() {
    checksums_.push_back(checksum_of_block(checksums_.size(), block_));
    sink_(block_);
    block_.clear();
}

}  // namespace outflank::book
