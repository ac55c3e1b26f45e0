// The standard's commands for setting up and playing a game.
#include <array>
#include <limits>

#include <fmt/core.h>

#include "base/log.hpp"
#include "formats/lines/diagram.hpp"
#include "protocol/game_files.hpp"
#include "protocol/gtp/command.hpp"

namespace outflank::protocol::gtp {
namespace {

constexpr std::string_view kGameName = "Othello";

std::string set_game(GtpCall& call) {
    if (call.arguments.rest() != kGameName) throw Error{"unsupported game"};
    return {};
}

std::string clear_board(GtpCall& call) {
    call.session.new_game(call.session.rules());
    return {};
}

std::string boardsize(GtpCall& call) {
    if (call.arguments.integer(0, std::numeric_limits<int>::max()) != kBoardSide) {
        throw Error{"unacceptable size"};
    }
    return clear_board(call);
}

std::string komi(GtpCall& call) {
    call.arguments.decimal(std::numeric_limits<double>::lowest(),
                           std::numeric_limits<double>::max());
    return {};
}

std::string play(GtpCall& call) {
    const Colour colour = call.colour();
    call.session.game().play(colour, call.arguments.move());
    return {};
}

std::string genmove(GtpCall& call) {
    Game& game = call.session.game();
    const Position turn = game.turn_of(call.colour());
    if (turn.is_over()) {
        game.play(turn.side(), Move::pass());
    } else {
        call.session.play_move(turn, call.stop);
    }
    return vertex(game.history().back().move);
}

std::string reg_genmove(GtpCall& call) {
    const Position turn = call.session.game().turn_of(call.colour());
    if (turn.is_over()) return vertex(Move::pass());
    return vertex(call.session.choose_move(turn, call.stop).lines.front().move);
}

std::string undo(GtpCall& call) {
    if (!call.session.game().undo()) throw Error{"cannot undo"};
    return {};
}

std::string final_score(GtpCall& call) {
    const std::optional<Outcome> outcome = call.session.game().outcome();
    if (!outcome) throw Error{"cannot score"};
    const int margin = outcome->black_margin.count();
    if (margin == 0) return "0";
    return margin > 0 ? fmt::format("B+{}", margin) : fmt::format("W+{}", -margin);
}

std::string showboard(GtpCall& call) {
    std::string text = "\n" + formats::diagram_of(call.session.position());
    while (text.ends_with('\n')) text.pop_back();
    return text;
}

/// With a number, the game stops before that move. Passes count if the file has them.
std::string loadsgf(GtpCall& call) {
    const std::string file{call.arguments.word()};
    constexpr int kWholeGame = std::numeric_limits<int>::max();
    const int next_move =
        call.arguments.empty() ? kWholeGame : call.arguments.integer(1, kWholeGame);
    try {
        Game game = load_game(file, call.session.rules(), call.stop).game;
        while (std::ssize(game.history()) >= next_move) game.undo();
        call.session.start_game(std::move(game));
    } catch (const Error& error) {
        log_line(error.what());
        throw Error{"cannot load file"};
    }
    return {};
}

constexpr std::array kGameCommands{
    GtpCommand{"list_games", 0, 0, [](GtpCall&) { return std::string{kGameName}; }},
    GtpCommand{"set_game", 1, kAnyNumber, set_game},
    GtpCommand{"boardsize", 1, 1, boardsize},
    GtpCommand{"clear_board", 0, 0, clear_board},
    GtpCommand{"komi", 1, 1, komi},
    GtpCommand{"play", 2, 2, play},
    GtpCommand{"genmove", 1, 1, genmove},
    GtpCommand{"reg_genmove", 1, 1, reg_genmove},
    GtpCommand{"loadsgf", 1, 2, loadsgf},
    GtpCommand{"undo", 0, 0, undo},
    GtpCommand{"final_score", 0, 0, final_score},
    GtpCommand{"showboard", 0, 0, showboard},
};

}  // namespace

std::span<const GtpCommand> game_commands() {
    return kGameCommands;
}

}  // namespace outflank::protocol::gtp
