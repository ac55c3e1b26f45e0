#include "player/book/game_list.hpp"

#include "base/bytes.hpp"

namespace outflank::book {

CountedLine CountedLine::of(const Game& game, int fewest_empties) {
    CountedLine line{game.start().board()};
    for (const Game::Step& step : game.history()) {
        if (!step.move.is_pass() && step.before.empties() > fewest_empties)
            line.squares.push_back(step.move.square());
    }
    return line;
}

std::vector<Board> CountedLine::boards(Rules rules) const {
    Game game{Position{rules, {start.mover, start.opponent}, Colour::Black}};
    std::vector<Board> keys{BoardKey{game.position()}.board};
    for (const Square square : squares) {
        game.play(square);
        keys.push_back(BoardKey{game.position()}.board);
    }
    return keys;
}

std::string encode(const GameList& games) {
    std::string bytes;
    for (const auto& [identity, line] : games) {
        append_value(bytes, identity);
        append_value(bytes, line.start.mover.bits());
        append_value(bytes, line.start.opponent.bits());
        append_value(bytes, static_cast<std::uint8_t>(line.squares.size()));
        for (const Square square : line.squares)
            append_value(bytes, static_cast<std::uint8_t>(square.index()));
    }
    return bytes;
}

GameList decode_game_list(std::string_view bytes) {
    GameList games;
    for (ByteReader reader{bytes}; !reader.rest().empty();) {
        CountedLine& line = games[reader.read<std::uint64_t>()];
        line = {{Bitboard{reader.read<std::uint64_t>()}, Bitboard{reader.read<std::uint64_t>()}}};
        if ((line.start.mover & line.start.opponent).any())
            throw Error{"a game's start is impossible"};
        for (const unsigned char square : reader.take(reader.read<std::uint8_t>())) {
            if (square >= kSquareCount) throw Error{"a game's move is no square"};
            line.squares.emplace_back(square);
        }
    }
    return games;
}

BoardMap<int> counts_of(const GameList& games, Rules rules) {
    BoardMap<int> counts;
    for (const auto& [identity, line] : games) {
        for (const Board board : line.boards(rules)) ++counts[board];
    }
    return counts;
}

}  // namespace outflank::book
