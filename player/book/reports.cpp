#include "player/book/reports.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "formats/lines/diagram.hpp"
#include "player/book/prospects.hpp"

namespace outflank::book {
namespace {

/// Unlike play, a report also shows the moves of a position whose best is not known.
std::vector<Move> line_through(const Prospect& move, std::span<const Line> lines) {
    const auto line = std::ranges::find(lines, Move{move.square}, &Line::move);
    return line == lines.end() ? std::vector<Move>{move.square} : line->pv;
}

template <typename Items, typename Text>
std::string listed(const Items& items, std::string_view separator, Text text_of) {
    std::string list;
    for (const auto& item : items) append_part(list, separator, text_of(item));
    return list;
}

struct Statistics {
    std::map<int, std::uint64_t> by_discs;
    std::map<int, std::uint64_t> by_depth;
    std::optional<Entry> start;

    explicit Statistics(const Book& book)
        : start{book.find(BoardKey{Position{book.rules()}}.board)} {
        for (std::uint64_t index = 0; index < book.size(); ++index) {
            const Entry entry = book.at(index);
            ++by_discs[kSquareCount - entry.board().empties()];
            ++by_depth[entry.depth().count()];
        }
    }
};

std::string fault_of(const Graph& book, const Entry& entry) {
    const Position position = book.position_of(entry.board());
    if (canonical(entry.board()) != entry.board()) return "it is not the canonical image";
    if (position.must_pass()) return "its mover must pass";
    const std::optional<Leaf> leaf = entry.leaf();
    if (leaf && !position.legal_squares().contains(leaf->square)) return "its leaf is illegal";
    return {};
}

}  // namespace

std::string table_of_moves(const Graph& book, const Position& position) {
    std::string text = formats::diagram_of(position) + '\n';
    const Prospects prospects = prospects_of(book, position);
    if (prospects.moves.empty()) return text + "The book has no move here.\n";
    text += "move   score  depth  games  line\n";
    const std::vector<Line> lines = lines_of(book, position);
    for (const Prospect& move : prospects.moves) {
        text += fmt::format("{:<4} {:+7.2f} {:6} {:6}  {}{}\n", move.square.name(),
                            in_discs(move.score), move.note.depth.count(), move.note.games,
                            listed(line_through(move, lines), " ", std::mem_fn(&Move::name)),
                            move.is_link ? "" : " (the best of the rest)");
    }
    if (!prospects.names_best_move()) text += "A better move may be missing, so none is played.\n";
    return text;
}

std::string json_of_moves(const Graph& book, const Position& position) {
    const std::vector<Line> lines = lines_of(book, position);
    Json moves = Json::array();
    for (const Prospect& move : prospects_of(book, position).moves) {
        moves.push_back({{"move", Move{move.square}},
                         {"score", rounded(in_discs(move.score), 2)},
                         {"depth", move.note.depth.count()},
                         {"games", move.note.games},
                         {"leaf", !move.is_link},
                         {"pv", line_through(move, lines)}});
    }
    return json_line({{"board", position.cells()}, {"side", position.side()}, {"moves", moves}});
}

std::string table_of_statistics(const Book& book) {
    const Statistics statistics{book};
    std::string text =
        fmt::format("{} positions of {}, checksum {:08x}\n", with_commas(book.size()),
                    rule_set(book.rules()).name, book.checksum());
    if (book.shard().count > 1) {
        text += fmt::format("It is shard {}/{}.\n", book.shard().number, book.shard().count);
    }
    if (statistics.start) {
        text += fmt::format("The start is worth {:+.2f}, and {} games were added.\n",
                            in_discs(statistics.start->score()), statistics.start->games());
    }
    const auto row = [](const auto& count) {
        return fmt::format("{:5} {:>13}\n", count.first, with_commas(count.second));
    };
    return text + "\ndiscs     positions\n" + listed(statistics.by_discs, "", row) +
           "\ndepth     positions\n" + listed(statistics.by_depth, "", row);
}

std::string json_of_statistics(const Book& book) {
    const Statistics statistics{book};
    const auto object_of = [](const std::map<int, std::uint64_t>& counts) {
        Json object = Json::object();
        for (const auto& [key, count] : counts) object[std::to_string(key)] = count;
        return object;
    };
    const std::optional<Entry>& start = statistics.start;
    return json_line({{"rules", rule_set(book.rules()).name},
                      {"positions", book.size()},
                      {"checksum", fmt::format("{:08x}", book.checksum())},
                      {"score", start ? Json(rounded(in_discs(start->score()), 2)) : Json()},
                      {"games", start ? start->games() : 0},
                      {"by_discs", object_of(statistics.by_discs)},
                      {"by_depth", object_of(statistics.by_depth)}});
}

std::string check(const Book& book, const std::function<void(const std::string&)>& report_fault,
                  const std::function<void(std::uint64_t done)>& on_progress) {
    constexpr std::uint64_t kBetweenReports = 100'000;

    std::ignore = counts_of(book.games(), book.rules());
    std::uint64_t leafless = 0;
    std::uint64_t outdated = 0;
    for (std::uint64_t index = 0; index < book.size(); ++index) {
        if ((index + 1) % kBetweenReports == 0) on_progress(index);
        const Entry entry = book.at(index);
        if (const std::string fault = fault_of(book, entry); !fault.empty()) {
            report_fault(fmt::format("{}: position {}: {}", book.name(), index + 1, fault));
            continue;
        }
        const Prospects prospects = prospects_of(book, book.position_of(entry.board()));
        leafless += prospects.unknown ? 1 : 0;
        outdated += prospects.best_score().value_or(entry.score()) != entry.score() ? 1 : 0;
    }
    std::string text = fmt::format("{} positions, none damaged.\n", with_commas(book.size()));
    if (leafless + outdated == 0) return text;
    return text + fmt::format(
                      "{} lack a leaf and {} have a score that is not their best move's; "
                      "`book deepen` mends both.\n",
                      with_commas(leafless), with_commas(outdated));
}

}  // namespace outflank::book
