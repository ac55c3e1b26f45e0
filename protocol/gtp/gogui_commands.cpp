// What GoGui asks of the program that knows the rules, and of the one that analyses.
#include <array>
#include <cstdlib>

#include <fmt/core.h>

#include "base/text.hpp"
#include "protocol/gtp/command.hpp"

namespace outflank::protocol::gtp {
namespace {

/// GoGui's stones are black and white under every rule set.
std::string side_to_move(GtpCall& call) {
    return call.session.position().side() == Colour::Black ? "black" : "white";
}

std::string legal_moves(GtpCall& call) {
    return vertices(call.session.position().legal_moves());
}

std::string rules_board(GtpCall& call) {
    std::string rows;
    for (int row = kBoardSide - 1; row >= 0; --row) {
        for (int column = 0; column < kBoardSide; ++column) {
            const auto disc = call.session.position().disc_at(Square::at(column, row));
            append_part(rows, column == 0 ? "\n" : " ", std::string{disc ? symbol_of(*disc) : '.'});
        }
    }
    return rows;
}

std::string final_result(GtpCall& call) {
    const std::optional<Outcome> outcome = call.session.game().outcome();
    if (!outcome) return "The game is not over.";
    const std::string discs =
        fmt::format("Discs: {} black, {} white.", outcome->discs.black, outcome->discs.white);
    if (!outcome->winner()) return "Draw. " + discs;
    return fmt::format("{} wins by {}. {}", outcome->winner() == Colour::Black ? "Black" : "White",
                       std::abs(outcome->black_margin.count()), discs);
}

/// Each line is the kind of display, the menu's label and the command.
std::string analyze_commands(GtpCall& /*call*/) {
    return "pspairs/Move Scores/outflank-scores\n"
           "var/Principal Variation/outflank-pv\n"
           "string/Best Three Moves/outflank-hint 3\n"
           "string/Solve/outflank-solve\n"
           "plist/Legal Moves/gogui-rules_legal_moves\n"
           "string/Show Board/showboard\n"
           "param/Settings/outflank-set";
}

constexpr std::array kGoguiCommands{
    GtpCommand{"gogui-rules_game_id", 0, 0, [](GtpCall&) { return std::string{"Othello"}; }},
    GtpCommand{"gogui-rules_board_size", 0, 0, [](GtpCall&) { return std::to_string(kBoardSide); }},
    GtpCommand{"gogui-rules_side_to_move", 0, 0, side_to_move},
    GtpCommand{"gogui-rules_legal_moves", 0, 0, legal_moves},
    GtpCommand{"gogui-rules_board", 0, 0, rules_board},
    GtpCommand{"gogui-rules_final_result", 0, 0, final_result},
    GtpCommand{"gogui-analyze_commands", 0, 0, analyze_commands},
    // Being listed is its whole job: it promises that the line "# interrupt" is obeyed.
    GtpCommand{"gogui-interrupt", 0, 0, [](GtpCall&) { return std::string{}; }},
};

}  // namespace

std::span<const GtpCommand> gogui_commands() {
    return kGoguiCommands;
}

}  // namespace outflank::protocol::gtp
