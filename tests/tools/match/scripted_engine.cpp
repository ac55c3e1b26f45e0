// A stand-in engine for tests and benchmarks of the match runner. It answers at once, in GTP or in
// NBoard's protocol, with a move that depends only on the position and its seed. Arguments:
//
//   seed=N       name=TEXT      delay=SECONDS   before each move
//   skill=1      prefers corners, and avoids their neighbours
//   standard=1   lists no extensions
//   heard=FILE   where it copies its input
//   fault=KIND   how it misbehaves at its third move; see `misbehave`
//   once=FILE    ... unless this file exists, which it then creates
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <thread>

#include "base/random.hpp"
#include "engine/clock.hpp"
#include "engine/game.hpp"

namespace outflank::test::scripted {
namespace {

Position position_of(Rules rules, std::string_view cells, char side) {
    ByColour<Bitboard> discs{kNoSquares, kNoSquares};
    for (int index = 0; index < kSquareCount; ++index) {
        if (cells[index] == '-') continue;
        discs[cells[index] == 'O' ? Colour::White : Colour::Black] |= Bitboard::of(Square{index});
    }
    return {rules, discs, side == 'O' ? Colour::White : Colour::Black};
}

Move move_named(const std::string& text) {
    const std::optional<Square> square = Square::parse(text.substr(0, 2));
    return square ? Move{*square} : Move::pass();
}

[[noreturn]] void repeat_for_ever(std::ostream& stream, std::string_view text) {
    while (true) stream << text;
}

class Engine {
public:
    explicit Engine(const std::vector<std::string>& arguments) {
        for (const std::string& argument : arguments) {
            const std::size_t equals = argument.find('=');
            options_[argument.substr(0, equals)] = argument.substr(equals + 1);
        }
    }

    void serve() {
        std::ofstream heard{options_["heard"], std::ios::app};
        bool nboard = false;
        for (std::string line; std::getline(std::cin, line);) {
            heard << line << '\n' << std::flush;
            if (line == "quit") return;
            nboard = nboard || line == "nboard 2";
            std::istringstream stream{line};
            Words words;
            stream >> words.command >> words.first >> words.second;
            std::cout << (nboard ? answer_nboard(words, line) : answer_gtp(words) + "\n\n")
                      << std::flush;
        }
    }

private:
    struct Words {
        std::string command;
        std::string first;
        std::string second;
    };

    std::string answer_gtp(const Words& words) {
        const auto& [command, first, second] = words;
        const Colour colour = first == "black" ? Colour::Black : Colour::White;
        const bool extended = options_["standard"].empty();
        if (command == "name") return "= " + options_["name"];
        if (command == "list_commands") {
            return std::string{"= boardsize\ntime_settings\ntime_left"} +
                   (extended ? "\noutflank-rules\noutflank-position\noutflank-evaluation"
                               "\noutflank-time_settings\noutflank-time_left"
                             : "");
        }
        if (command.starts_with("outflank-") && !extended) return "? unknown command";
        if (command == "outflank-evaluation") return "= 1.25";
        if (command == "outflank-rules") rules_ = rules_named(first).value_or(Rules::Othello);
        if (command == "outflank-position") game_ = Game{position_of(rules_, first, second[0])};
        if (command == "clear_board") game_ = Game{Position{rules_}};
        if (command == "play") game_.play(colour, move_named(second));
        if (command != "genmove") return "=";

        if (const auto misdeed = misbehave()) return misdeed->empty() ? "? no" : "= " + *misdeed;
        const Move move = choose(game_.turn_of(colour));
        game_.play(colour, move);
        return "= " + move.name();
    }

    std::string answer_nboard(const Words& words, std::string line) {
        if (words.command == "nboard") return "set myname " + options_["name"] + "\n";
        if (words.command == "ping") return "pong " + words.first + "\n";
        if (words.command == "move") game_.play(game_.position().side(), move_named(words.first));
        if (words.first == "game") {
            std::erase(line, ' ');
            const std::string board = line.substr(line.find("BO[8") + 4);
            game_ = Game{position_of(rules_, board, board[kSquareCount])};
        }
        if (words.command != "go") return "";
        return "status thinking\n=== " + misbehave().value_or(choose(game_.position()).name()) +
               "/-2.50/0.0\n";
    }

    Move choose(const Position& position) {
        std::this_thread::sleep_for(Seconds{std::stod(options_["delay"])});
        Bitboard squares = position.legal_squares();
        if (options_["skill"] == "1") {
            constexpr Bitboard kBest{0x8100000000000081};
            constexpr Bitboard kWorst{0x42c300000000c342};
            for (const Bitboard liked : {kBest, ~kWorst}) {
                if ((squares & liked) != kNoSquares) squares = squares & liked;
            }
        }
        return Random{std::stoull(options_["seed"]), position.board().hash()}.pick(squares);
    }

    /// Two engines can get here at once, and only one may misbehave.
    bool claims_fault() {
        const std::string& once = options_["once"];
        if (once.empty()) return true;
        std::FILE* const file = std::fopen(once.c_str(), "wx");
        return file != nullptr && std::fclose(file) == 0;
    }

    /// What it says in place of a move, if it is still there to say anything.
    std::optional<std::string> misbehave() {
        const std::string& fault = options_["fault"];
        if (++moves_asked_ != 3 || fault.empty() || !claims_fault()) return std::nullopt;
        if (fault == "refuse") return "";
        if (fault == "crash") {
            std::cerr << "out of ideas\n";
            std::raise(SIGKILL);
        }
        if (fault == "hang") std::this_thread::sleep_for(std::chrono::hours{1});
        if (fault == "endless-line") repeat_for_ever(std::cout, "xxxxxxxx");
        if (fault == "endless-lines") repeat_for_ever(std::cout, "thinking\n");
        if (fault == "endless-errors") repeat_for_ever(std::cerr, "warning\n");
        return fault;
    }

    std::map<std::string, std::string> options_{
        {"seed", "0"}, {"delay", "0"}, {"name", "scripted"}};
    Rules rules_ = Rules::Othello;
    Game game_;
    int moves_asked_ = 0;
};

}  // namespace
}  // namespace outflank::test::scripted

int main(int argc, char** argv) {
    try {
        outflank::test::scripted::Engine{{argv + 1, argv + argc}}.serve();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
