// Writes a WTHOR file of distinct self-play games, for bench/game-base. The player keeps the
// replies few, with noise: it makes a million games in seconds, and their openings crowd as real
// ones do.
//   outflank_quick_games COUNT FILE
#include <cstdio>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/system/files.hpp"
#include "base/values.hpp"
#include "formats/writer.hpp"

namespace outflank {
namespace {

constexpr int kPlayers = 3000;

Game quick_game(Random& random) {
    constexpr int kNoise = 3;
    Game game;
    while (!game.position().is_over()) {
        const Position& position = game.position();
        const Position turn = position.must_pass() ? position.after(Move::pass()) : position;
        std::pair best{kSquareCount + kNoise, Square{0}};
        for (const Square square : turn.legal_squares()) {
            const int replies =
                turn.after(square).legal_squares().count() + random.between(0, kNoise);
            if (replies < best.first) best = {replies, square};
        }
        game.play(best.second);
    }
    return game;
}

/// "Player 0" has about a fifth of the games.
std::string some_player(Random& random) {
    return fmt::format("Player {}", random.between(0, 9) == 0 ? 0 : random.between(1, kPlayers));
}

void write_games(std::int64_t count, const std::filesystem::path& path) {
    Random random{1};
    const auto writer = formats::Writer::create(formats::Format::Wthor, path);
    for (std::int64_t number = 0; number < count; ++number) {
        std::ignore = writer->add({.game = quick_game(random),
                                   .players = {some_player(random), some_player(random)},
                                   .date = "2000"});
    }
    system::replace_file(path, writer->finish());
}

}  // namespace
}  // namespace outflank

int main(int argc, char** argv) try {
    if (argc != 3) throw outflank::Error{"usage: outflank_quick_games COUNT FILE"};
    outflank::write_games(outflank::parse_integer(argv[1], 1, INT32_MAX), argv[2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
