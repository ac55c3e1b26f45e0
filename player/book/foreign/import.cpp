#include "player/book/foreign/import.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "base/error.hpp"
#include "player/book/foreign/edax_book.hpp"
#include "player/book/foreign/egaroucid_book.hpp"

namespace outflank::book {
namespace {

/// Both programs mark a score that is not known by a value out of range.
std::optional<Score> known_score(int discs) {
    if (std::abs(discs) > kWipeOut.count()) return std::nullopt;
    return to_score(Discs{discs});
}

/// Throws `Error` if the record is of no use.
Entry entry_of(const ForeignRecord& record, const Complaint& complain) {
    const Board board = record.board;
    if ((board.mover & board.opponent).any()) throw Error{"two discs stand on one square"};
    const Position position{Rules::Othello, {board.mover, board.opponent}, Colour::Black};
    const Depth depth{record.level};
    if (position.is_over()) return {board, to_score(board.final_margin()), std::nullopt, depth};

    std::optional<Leaf> leaf;
    const std::optional<Score> leaf_score = known_score(record.leaf_score);
    if (leaf_score && record.leaf_move >= 0 && record.leaf_move < kSquareCount) {
        leaf = Leaf{Square{record.leaf_move}, *leaf_score};
    }
    if (leaf && !position.legal_squares().contains(leaf->square)) {
        complain("its leaf is an illegal move, and is left out");
        leaf.reset();
    }
    std::optional<Score> score = known_score(record.score);
    if (!score && leaf) score = leaf->score;
    if (!score) throw Error{"it has no score"};
    // This stands in for the position after the pass, unless the book has that too.
    if (position.must_pass()) return {board.after_pass(), -*score, std::nullopt, Depth{0}};
    return {board, *score, leaf, depth};
}

void sort_and_drop_doubles(std::vector<Entry>& entries) {
    std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
        if (a.board() != b.board()) return precedes(a.board(), b.board());
        return std::pair{a.leaf().has_value(), a.depth()} >
               std::pair{b.leaf().has_value(), b.depth()};
    });
    const auto is_double = [](const Entry& a, const Entry& b) { return a.board() == b.board(); };
    entries.erase(std::unique(entries.begin(), entries.end(), is_double), entries.end());
}

}  // namespace

std::uint64_t import_book(std::string_view bytes, const ByteSink& sink, const Complaint& complain) {
    constexpr std::size_t kShortestRecord = 25;
    if (!is_edax_book(bytes) && !is_egaroucid_book(bytes)) {
        throw Error{"neither an Edax book.dat nor an Egaroucid .egbk3"};
    }
    std::vector<Entry> entries;
    // Pages that are never touched cost nothing, whereas growing would hold two copies.
    entries.reserve(bytes.size() / kShortestRecord);
    std::uint64_t number = 0;
    const Complaint complain_of_record = [&](const std::string& fault) {
        complain(fmt::format("record {}: {}", number, fault));
    };
    const RecordReceiver receive = [&](const ForeignRecord& record) {
        ++number;
        try {
            entries.push_back(entry_of(record, complain_of_record));
        } catch (const Error& fault) {
            complain_of_record(fault.what());
        }
    };
    (is_edax_book(bytes) ? read_edax_book : read_egaroucid_book)(bytes, receive);

    sort_and_drop_doubles(entries);
    Encoder encoder{{.size = entries.size()}, sink};
    for (const Entry& entry : entries) encoder.add(entry);
    encoder.finish();
    return entries.size();
}

}  // namespace outflank::book
