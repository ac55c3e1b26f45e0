#include "player/book/leaf_search.hpp"

#include <utility>

#include "player/book/prospects.hpp"

namespace outflank::book {

namespace {

bool has_reached(const Result& result, const Request& request) {
    const Depth depth = *request.limits.depth;
    return depth >= Depth{request.position.empties()} ? result.exact : result.depth >= depth;
}

}  // namespace

bool LeafSearch::settle(std::vector<Board> boards, Leaves wanted) {
    const BoardSet planned{boards.begin(), boards.end()};
    boards.assign(planned.begin(), planned.end());
    // Children come first, so that after a stop no entry relies on one that is missing.
    std::ranges::sort(boards, [](Board a, Board b) {
        return a.empties() != b.empties() ? a.empties() < b.empties() : precedes(a, b);
    });

    struct Task {
        Position position;
        Bitboard links;
        std::optional<Leaf> leaf;
    };
    std::vector<Task> tasks;
    std::vector<Request> requests;
    std::vector<std::size_t> task_of_request;
    for (const Board board : boards) {
        const Position position = book_.position_of(board);
        const Bitboard links = links_of(position, planned);
        if (is_settled(position, links, wanted)) continue;
        if (links != position.legal_squares()) {
            requests.push_back(
                {.position = position, .limits = {.depth = depth_for(board)}, .excluded = links});
            task_of_request.push_back(tasks.size());
        }
        tasks.push_back({position, links});
    }
    searches_(requests, [&](std::size_t index, const Result& result) {
        Task& task = tasks[task_of_request[index]];
        if (!has_reached(result, requests[index])) return;
        task.leaf = Leaf{result.lines.front().move.square(), result.score};
    });

    bool is_complete = true;
    for (const Task& task : tasks) {
        if ((task.leaf || task.links == task.position.legal_squares()) &&
            task.links == links_of(task.position)) {
            store(task.position, task.leaf);
        } else {
            is_complete = false;
        }
    }
    return is_complete;
}

bool LeafSearch::add(std::span<const BookGame> games, int fewest_empties) {
    std::vector<Board> boards;
    std::vector<std::pair<std::uint64_t, CountedLine>> lines;
    for (const BookGame& one : games) {
        if (one.game.start().empties() < fewest_empties) continue;
        lines.emplace_back(one.identity(), CountedLine::of(one.game, fewest_empties));
        std::ranges::copy(lines.back().second.boards(book_.rules()), std::back_inserter(boards));
    }
    if (!settle(boards)) return false;
    for (const auto& [identity, line] : lines) book_.count_game(identity, line);
    return true;
}

bool LeafSearch::replace_spent_leaves(Searches searches) {
    return LeafSearch{book_, Depth{1}, std::move(searches)}.settle(book_.leafless_parents(added_));
}

Bitboard LeafSearch::links_of(const Position& position, const BoardSet& planned) const {
    Bitboard links = kNoSquares;
    for (const Square square : position.legal_squares()) {
        const Board next = BoardKey{position.after(square)}.board;
        if (planned.contains(next) || book_.find(next)) links |= Bitboard::of(square);
    }
    return links;
}

bool LeafSearch::is_settled(const Position& position, Bitboard links, Leaves wanted) const {
    const std::optional<Entry> entry = book_.find(position.board());
    if (!entry || (wanted == Leaves::AlsoShallow && entry->depth() < depth_)) return false;
    const Bitboard others = position.legal_squares() & ~links;
    const std::optional<Leaf> leaf = entry->leaf();
    return others.none() || (leaf && others.contains(leaf->square));
}

Depth LeafSearch::depth_for(Board board) const {
    const std::optional<Entry> old = book_.find(board);
    return old ? std::max(old->depth(), depth_) : depth_;
}

void LeafSearch::store(const Position& position, std::optional<Leaf> leaf) {
    const Board board = position.board();
    const std::optional<Entry> old = book_.find(board);
    Entry entry{board, to_score(board.final_margin()), leaf, depth_for(board)};
    if (!old) added_.push_back(board);
    entry.set_games(old ? old->games() : 0);
    book_.put(entry);
    book_.back_up({board});
}

bool learn(const std::filesystem::path& path, const Game& game, Depth depth, Searches searches) {
    if (game.start().empties() < kUsualFewestEmpties) return true;
    Editor book{path, game.start().rules()};
    LeafSearch leaves{book, std::max(depth, book.usual_depth().value_or(depth)), searches};
    const bool is_complete = leaves.add(std::array{BookGame{game}}, kUsualFewestEmpties);
    leaves.replace_spent_leaves(std::move(searches));
    book.back_up_all();
    book.save();
    return is_complete;
}

}  // namespace outflank::book
