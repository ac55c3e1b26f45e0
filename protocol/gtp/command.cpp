#include "protocol/gtp/command.hpp"

#include "base/text.hpp"

namespace outflank::protocol::gtp {

Colour GtpCall::colour() {
    const std::string name = arguments.keyword();
    const auto own_names = rule_set(session.rules()).colour_names;
    if (name == "b" || name == "black" || name == own_names.black) return Colour::Black;
    if (name == "w" || name == "white" || name == own_names.white) return Colour::White;
    throw SyntaxError{excerpt(name) + " is not a colour"};
}

std::string vertex(Move move) {
    return move.is_pass() ? move.name() : upper_case(move.name());
}

std::string vertices(std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) append_part(text, " ", vertex(move));
    return text;
}

}  // namespace outflank::protocol::gtp
