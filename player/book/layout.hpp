// A book file: a header, the entries in order, a checksum for each block of them, and the games. A
// reader checks only the blocks that it touches. docs/books.md has the details.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "base/shard.hpp"
#include "player/book/entry.hpp"
#include "player/book/game_list.hpp"

namespace outflank::book {

inline constexpr std::string_view kMagic = "OFLKBOOK";
inline constexpr std::string_view kEdaxMagic = "XADEKOOB";
inline constexpr std::string_view kEgaroucidMagic = "DICUORAGE";
inline constexpr std::uint64_t kEntriesPerBlock = 128;

struct Header {
    static constexpr std::size_t kSize = 40;

    Rules rules = Rules::Othello;
    std::uint64_t size = 0;
    /// Which share of a round of growth the book holds.
    Shard shard;
    /// Whether every score is known to be its best move's. An import's may not be.
    bool is_backed_up = false;
    /// Whether a list of games follows the checksums.
    bool has_games = false;

    [[nodiscard]] std::uint64_t block_count() const {
        return (size + kEntriesPerBlock - 1) / kEntriesPerBlock;
    }

    /// Takes the whole file, and reads only its start. Throws an `Error` that says what is wrong
    /// with its header or length.
    [[nodiscard]] static Header decode(std::string_view file);
};

/// A block's number goes into its checksum, so that it is not accepted in another's place.
[[nodiscard]] std::uint32_t checksum_of_block(std::uint64_t number, std::string_view entries);

/// Takes what follows the checksums. Throws `Error`.
[[nodiscard]] GameList games_in(std::string_view bytes);

using ByteSink = std::function<void(std::string_view)>;

class Encoder {
public:
    Encoder(const Header& header, ByteSink sink);

    /// As many as the header says, in order.
    void add(const Entry& entry);
    /// There must be games if the header says so.
    void finish(const GameList& games = {});

private:
    void end_block();

    ByteSink sink_;
    std::string block_;
    std::vector<std::uint32_t> checksums_;
};

}  // namespace outflank::book
