// Seeded random positions and games, written in many styles: each is read right or refused.
#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::styles {
namespace {

using Named = std::vector<std::pair<std::string, std::string>>;

/// One way of writing, which its seed fixes for all the records of a text.
class Style {
public:
    explicit Style(std::uint64_t seed) : random_{seed} {}

    /// A header, and then the record.
    std::pair<std::string, std::string> write(const Game& game, int number) {
        const std::string title = one_of(
            {"", "", "Problem {}\n", "# {}\n", "No. {}: a hard one\n", "Set {}\n-------\n\n"});
        const std::string above = fmt::format(fmt::runtime(title), number);
        const std::string below = one_of({"", "", "\n", "\n\n"});
        switch (random_.between(0, 6)) {
            case 0: return {"", above + loose_line(game) + below};
            case 1: return {"", above + drawn(game) + below};
            case 2: return table_row(fields(game, number));
            case 3: return {"", json(fields(game, number))};
            case 4: return {"", above + link(fields(game, number)) + below};
            case 5: return {"", lines(fields(game, number)) + '\n'};
            default: return {"", above + loose_line(game)};
        }
    }

private:
    std::string one_of(std::initializer_list<const char*> choices) {
        return choices.begin()[random_.bits() % choices.size()];
    }

    /// Black, white and empty, and what marks a legal move.
    std::string cells(const Position& position) {
        const std::string signs = one_of({"XO--", "XO--", "xo..", "*O-.", "bw..", "BW__", "X0--",
                                          "#O..", "XO++", "XO.*", "01..", "@O..", "XO00", "*o+."});
        std::string text;
        for (const Square square : kAllSquares) {
            const std::optional<Colour> disc = position.disc_at(square);
            const std::size_t empty = position.legal_squares().contains(square) ? 3 : 2;
            text += signs[disc ? static_cast<std::size_t>(*disc) : empty];
        }
        return text;
    }

    std::string side(Colour colour) {
        const std::string names = one_of(
            {"X O", "X O", "x o", "black white", "Black White", "B W", "黒 白", "noir blanc"});
        return std::string{split_at_any(names, " ")[static_cast<std::size_t>(colour)]};
    }

    std::string phrase(Colour colour) {
        const std::string form =
            one_of({"{} to move", "{} to play and win", "Turn: {}", "{}'s turn", "Next: {}",
                    "Current player = {}", "{} is up", "It is {} who plays", "({} to play)"});
        return fmt::format(fmt::runtime(form), colour == Colour::Black ? "Black" : "White");
    }

    std::string moves(const Game& game) {
        const std::string between = one_of({"", "", " ", ", ", "-", " / "});
        const std::string pass = one_of({"", "pass", "PA", "--"});
        const bool is_upper = random_.between(0, 1) == 0;
        std::string text;
        for (const Move move : game.moves()) {
            if (!move.is_pass() || !pass.empty())
                append_part(text, between, move.is_pass() ? pass : move.name());
        }
        return is_upper ? upper_case(text) : text;
    }

    static std::string best_move(const Game& game) {
        return game.start().legal_moves().at(0).name();
    }

    std::string loose_line(const Game& game) {
        const std::string remark = one_of({"", "", " Tiger", " % from a book", " (hard)", " +4"});
        if (game.start() == Position{})
            return one_of({"", "", "Moves: ", "Game 3: "}) + moves(game) + remark + '\n';
        const std::string between = one_of({" ", " ", "\t", ",", "; "});
        const std::string board = cells(game.start());
        const Colour colour = game.start().side();
        const std::string played = game.history().empty() ? "" : between + moves(game);
        switch (random_.between(0, game.history().empty() ? 5 : 2)) {
            case 0: return board + between + side(colour) + played + remark + '\n';
            case 1: return side(colour) + between + board + played + '\n';
            case 2: return phrase(colour) + '\n' + board + played + '\n';
            case 3: return board + '\n' + phrase(colour) + '\n';
            case 4: return board + between + phrase(colour) + '\n';
            default:
                return fmt::format("{1}{0}{2}{0}{3}{0}4\n", between, board, side(colour),
                                   best_move(game));
        }
    }

    static std::vector<std::string> numbered_squares(const std::string& signs,
                                                     std::span<const Move> moves) {
        std::vector<std::string> squares;
        for (const char sign : signs) squares.push_back({sign});
        for (int number = 0; const Move move : moves) {
            if (!move.is_pass()) squares[move.square().index()] = std::to_string(++number);
        }
        return squares;
    }

    /// A diagram or, for a game from the usual start, a score sheet.
    std::string drawn(const Game& game) {
        const bool is_sheet = game.start() == Position{};
        const std::vector<std::string> squares = is_sheet
                                                     ? numbered_squares(start_cells(), game.moves())
                                                     : numbered_squares(cells(game.position()), {});
        const int width = is_sheet ? 2 : 1;
        const std::string between =
            is_sheet ? one_of({" ", "\t", ",", "|"}) : one_of({"", " ", "  ", "\t", ",", "|"});
        const bool has_labels = random_.between(0, 1) == 0;
        const int place = is_sheet ? -1 : random_.between(0, 2);
        const std::string stated = phrase(game.position().side());
        std::string text = place == 0 ? stated + '\n' : "";
        if (has_labels) text += "  a b c d e f g h\n";
        const std::string frame = between == "|" ? "|" : "";
        const std::string after_label = between.empty() ? " " : between;
        for (int row = 0; row < kBoardSide; ++row) {
            text += has_labels ? std::to_string(row + 1) + after_label : frame;
            text += fmt::format(
                "{:>{}}",
                fmt::join(std::span{squares}.subspan(Square::at(0, row).index(), kBoardSide),
                          between),
                width);
            text += fmt::format("{}   {}\n", frame, place == 1 && row == 3 ? stated : "");
        }
        return place == 2 ? text + stated + '\n' : text;
    }

    Named fields(const Game& game, int number) {
        Named named{{one_of({"id", "ID", "n"}), std::to_string(number)}};
        if (game.start() != Position{}) {
            named.emplace_back(one_of({"board", "Position", "start_board", "board", "grid"}),
                               cells(game.start()));
            named.emplace_back(one_of({"side", "turn", "side_to_move", "toMove", "player", "who"}),
                               side(game.start().side()));
        }
        if (!game.history().empty()) {
            named.emplace_back(
                one_of({"moves", "Moves", "transcript", "kifu", "sequence", "played"}),
                moves(game));
        }
        if (random_.between(0, 1) == 0)
            named.emplace_back(one_of({"best_move", "answer", "move"}), best_move(game));
        if (random_.between(0, 1) == 0)
            named.emplace_back("winner", side(opposite(game.start().side())));
        if (random_.between(0, 1) == 0)
            named.emplace_back(one_of({"score", "empties", "black"}), "12");
        for (std::size_t i = named.size() - 1; i > 0; --i)
            std::swap(named[i], named[random_.bits() % (i + 1)]);
        return named;
    }

    std::pair<std::string, std::string> table_row(const Named& named) {
        const std::string between = one_of({",", ";", "\t", ", ", " | "});
        const bool quotes_all = random_.between(0, 1) == 0;
        std::string header;
        std::string row;
        for (const auto& [name, value] : named) {
            append_part(header, between, name);
            append_part(row, between,
                        quotes_all || is_one_of(',', value) ? '"' + value + '"' : value);
        }
        return {header + '\n', row + '\n'};
    }

    std::string json(const Named& named) {
        const std::string between = one_of({",", ",\n  "});
        std::string members;
        for (const auto& [name, value] : named)
            append_part(members, between, fmt::format(R"("{}": "{}")", name, value));
        const std::string form = one_of({"{{{}}}\n", "[{{{}}}]\n", "{{\"data\": [{{{}}}]}}\n",
                                         "{{\"a\": {{\"b\": {{{}}}}}}}\n"});
        return fmt::format(fmt::runtime(form), members);
    }

    static std::string link(const Named& named) {
        std::string query;
        for (const auto& [name, value] : named) {
            append_part(query, "&", name + '=');
            for (const char c : value) {
                query += is_alphanumeric(c) || is_one_of(c, "-._")
                             ? std::string{c}
                             : fmt::format("%{:02X}", static_cast<unsigned char>(c));
            }
        }
        return "https://example.org/view?" + query + '\n';
    }

    std::string lines(const Named& named) {
        const std::string between = one_of({": ", " = "});
        std::string text;
        for (const auto& [name, value] : named)
            text += fmt::format("{}{}{}\n", name, between, value);
        return text;
    }

    Random random_;
};

/// A position, a game from the usual start, or a game from a position.
Game random_game(Random& random, int kind) {
    for (;;) {
        Game game;
        const auto play = [&](int least, int most) {
            for (int left = random.between(least, most); left > 0 && !game.position().is_over();
                 --left) {
                const std::vector<Move> moves = game.position().legal_moves();
                game.play(moves[random.bits() % moves.size()]);
            }
        };
        if (kind != 1) play(3, 50);
        game = Game{game.position()};
        if (game.position().legal_squares().none()) continue;
        if (kind != 0) play(4, 60);
        if (kind == 0 || !game.history().back().move.is_pass()) return game;
    }
}

}  // namespace

TEST_CASE("In any style a record is read right or refused, and never read wrong", "[formats]") {
    constexpr int kTexts = 1500;
    Random random{2024};
    int whole = 0;
    for (int i = 0; i < kTexts; ++i) {
        const std::uint64_t style = random.bits();
        const int kind = random.between(0, 2);
        std::vector<std::string> expected;
        std::string text;
        for (int number = 1, count = random.between(1, 3); number <= count; ++number) {
            const Game game = random_game(random, kind);
            const auto [header, record] = Style{style}.write(game, number);
            text += (number == 1 ? header : "") + record;
            expected.push_back(formats::board_line(game.position()));
        }
        const Reading reading{text};
        std::vector<std::string> found;
        found.reserve(reading.records.size());
        for (const formats::Record& record : reading.records) {
            found.push_back(formats::board_line(record.game.position()));
        }
        CAPTURE(text, reading.refusals, found, expected);
        const auto is_expected = [&](const std::string& position) {
            return std::ranges::count(expected, position) > 0;
        };
        CHECK((reading.refusals.empty() ? found == expected
                                        : std::ranges::all_of(found, is_expected)));
        whole += reading.refusals.empty() ? 1 : 0;
    }
    CHECK(whole > kTexts * 3 / 4);
}

}  // namespace outflank::test::styles
