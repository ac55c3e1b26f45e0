#include "protocol/board/position_view.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "formats/reader.hpp"
#include "player/opening_names.hpp"

namespace outflank::board {
namespace {

Json names_of(Bitboard squares) {
    Json names = Json::array();
    for (const Square square : squares) names.push_back(square.name());
    return names;
}

/// The move's own lines come first. A disc of a later link was flipped by an earlier one.
Json links_of(const Position& before, Square played) {
    const Colour mover = before.side();
    ByColour<Bitboard> discs{before.discs(Colour::Black), before.discs(Colour::White)};
    Bitboard unexplained = before.flips(played);
    Json links = Json::array();
    std::vector<Square> sources{played};
    for (std::size_t turn = 0; unexplained.any(); turn = (turn + 1) % sources.size()) {
        const Square from = sources[turn];
        discs[mover] &= ~Bitboard::of(from);
        const Bitboard flipped = Position{Rules::Othello, discs, mover}.flips(from);
        discs[mover] |= flipped | Bitboard::of(from);
        discs[opposite(mover)] &= ~flipped;
        unexplained &= ~flipped;
        for (const Square square : flipped) sources.push_back(square);
        if (flipped.any()) links.push_back({{"from", from.name()}, {"flips", names_of(flipped)}});
    }
    return links;
}

}  // namespace

Rules rules_in(const Json& object) {
    const std::string name = object.at("rules");
    if (const std::optional<Rules> rules = rules_named(name)) return *rules;
    throw Error{excerpt(name) + " is no rule set"};
}

Position position_in(const Json& view) {
    const std::string line =
        view.at("board").get<std::string>() + ' ' + view.at("side").get<std::string>();
    return after_any_pass(formats::parse_record(line, rules_in(view)).game.position());
}

Move move_in(const Json& name) {
    if (const std::optional<Square> square = Square::parse(name.get<std::string>())) return *square;
    throw Error{excerpt(name.get<std::string>()) + " is no square"};
}

Position after_any_pass(const Position& position) {
    return position.must_pass() ? position.after(Move::pass()) : position;
}

Json view_of(const Position& position) {
    const Rules rules = position.rules();
    const std::optional<Outcome> outcome = Game{position}.outcome();
    return {{"rules", rule_set(rules).name},
            {"board", position.cells()},
            {"side", position.side()},
            {"colours",
             {{"X", formats::title_of(rules, Colour::Black)},
              {"O", formats::title_of(rules, Colour::White)}}},
            {"discs",
             {{"X", position.discs(Colour::Black).count()},
              {"O", position.discs(Colour::White).count()}}},
            {"legal", names_of(position.legal_squares())},
            {"margin", outcome ? Json(outcome->black_margin.count()) : Json()},
            {"opening", opening_name_of(position)}};
}

Json step_view(const Position& position, Move move) {
    Game game{position};
    game.play(position.side(), move);
    return {{"move", move},
            {"side", position.side()},
            {"links", links_of(position, move.square())},
            {"forces_pass", game.position().must_pass()},
            {"position", view_of(after_any_pass(game.position()))}};
}

Json view_of(const Line& line) {
    const std::string_view guessed = line.book ? "book" : "estimate";
    return {{"move", line.move},
            {"score", rounded(in_discs(line.score), 2)},
            {"kind", line.bounds.is_exact() ? "proved" : guessed},
            {"line", line.pv}};
}

}  // namespace outflank::board
