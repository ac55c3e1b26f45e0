#include "formats/svg.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace outflank::formats {
namespace {

constexpr int kMostBoards = 1000;
constexpr int kBoardsInRow = 3;
constexpr int kCell = 40;
constexpr int kMargin = 28;
constexpr int kGrid = kBoardSide * kCell;
constexpr int kPanelWidth = kGrid + 2 * kMargin;
constexpr int kPanelHeight = kGrid + 3 * kMargin + 8;
constexpr ByColour<std::string_view> kInks{"#16181d", "#f7f7f2"};

int centre_of(int line) {
    return kMargin + line * kCell + kCell / 2;
}

std::string svg_text(int x, int y, std::string_view ink, std::string_view text) {
    constexpr int kBaseline = 5;
    constexpr std::size_t kLongestUnsqueezed = 44;
    const std::string squeeze =
        count_characters(text) > kLongestUnsqueezed
            ? fmt::format(R"( textLength="{}" lengthAdjust="spacingAndGlyphs")", kGrid)
            : "";
    return fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\"{}>{}</text>\n", x, y + kBaseline, ink,
                       squeeze, xml_text(text));
}

std::string svg_grid() {
    std::string svg =
        fmt::format("<rect x=\"{0}\" y=\"{0}\" width=\"{1}\" height=\"{1}\" fill=\"#2e8057\"/>\n",
                    kMargin, kGrid);
    svg += R"(<path stroke="#17452e" stroke-linecap="square" d=")";
    for (int line = 0; line <= kBoardSide; ++line) {
        svg += fmt::format("M{0} {1}h{2}M{1} {0}v{2}", kMargin, kMargin + line * kCell, kGrid);
    }
    svg += "\"/>\n";
    for (int line = 0; line < kBoardSide; ++line) {
        const std::string name = Square::at(line, line).name();
        svg += svg_text(centre_of(line), kMargin / 2, "#555", name.substr(0, 1));
        svg += svg_text(kMargin / 2, centre_of(line), "#555", name.substr(1));
    }
    return svg;
}

std::string svg_discs(const Game& game) {
    const Position& position = game.position();
    std::string svg;
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Square square : position.discs(colour)) {
            svg += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"17\" fill=\"{}\"/>\n",
                               centre_of(square.column()), centre_of(square.row()), kInks[colour]);
        }
    }
    int number = 0;
    for (const Game::Step& step : game.history()) {
        if (step.move.is_pass()) continue;
        const Square square = step.move.square();
        const bool is_black = position.discs(Colour::Black).contains(square);
        svg += svg_text(centre_of(square.column()), centre_of(square.row()),
                        is_black ? kInks.white : kInks.black, std::to_string(++number));
    }
    return svg;
}

std::string svg_caption(const Record& record) {
    const Position& position = record.game.position();
    const auto name = [&](Colour colour) {
        return record.players[colour].empty() ? title_of(position.rules(), colour)
                                              : record.players[colour];
    };
    const std::string counts =
        fmt::format("{} {} – {} {}", name(Colour::Black), position.discs(Colour::Black).count(),
                    position.discs(Colour::White).count(), name(Colour::White));
    std::string state = position.is_over()
                            ? "The game is over"
                            : title_of(position.rules(), position.side()) + " to move";
    if (position.rules() != Rules::Othello) state.append(", ") += rule_set(position.rules()).name;
    if (!record.date.empty()) state += ", " + record.date;
    const int top = kMargin + kGrid;
    return svg_text(kPanelWidth / 2, top + 20, kInks.black, counts) +
           svg_text(kPanelWidth / 2, top + 42, "#555", state);
}

}  // namespace

std::string SvgWriter::add(const Record& record) {
    if (count_ == kMostBoards) throw Error{fmt::format("one picture holds {} boards", kMostBoards)};
    for (const Part part : {Part::Event, Part::Site, Part::Result, Part::Tags, Part::Comments,
                            Part::Notes, Part::Variations, Part::Answers, Part::Id}) {
        drop(record, part);
    }
    boards_ +=
        fmt::format("<g transform=\"translate({} {})\">\n{}{}{}</g>\n",
                    count_ % kBoardsInRow * kPanelWidth, count_ / kBoardsInRow * kPanelHeight,
                    svg_grid(), svg_discs(record.game), svg_caption(record));
    ++count_;
    return {};
}

std::string SvgWriter::finish() {
    if (count_ == 0) return {};
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        "font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n"
        "<rect width=\"{0}\" height=\"{1}\" fill=\"#fff\"/>\n{2}</svg>\n",
        std::min(count_, kBoardsInRow) * kPanelWidth,
        (count_ + kBoardsInRow - 1) / kBoardsInRow * kPanelHeight, boards_);
}

}  // namespace outflank::formats
