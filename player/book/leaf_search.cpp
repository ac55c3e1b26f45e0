#include "player/book/leaf_search.hpp"

#include <utility>

#include "player/book/prospects.hpp"

namespace outflank::book {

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
                {.position = position, .limits = {.depth = depth_}, .excluded = links});
            task_of_request.push_back(tasks.size());
        }
        tasks.push_back({position, links});
    }
    searches_(requests, [&](std::size_t index, const Result& result) {
        Task& task = tasks[task_of_request[index]];
        if (!is_finished(result, task.position)) return;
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

bool LeafSearch::add(std::span<const Game> games, int fewest_empties) {
    std::vector<Board> boards;
    for (const Game& game : games) {
        std::ranges::copy(boards_of(game, fewest_empties), std::back_inserter(boards));
    }
    if (!settle(boards)) return false;
    for (const Board board : boards) ++uncounted_games_[board];
    return true;
}

void LeafSearch::count_games() {
    for (const auto& [board, games] : std::exchange(uncounted_games_, {})) {
        book_.count_games(board, games);
    }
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

bool LeafSearch::is_finished(const Result& result, const Position& position) const {
    return depth_ >= Depth{position.empties()} ? result.exact : result.depth >= depth_;
}

void LeafSearch::store(const Position& position, std::optional<Leaf> leaf) {
    const Board board = position.board();
    const std::optional<Entry> old = book_.find(board);
    Entry entry{board, to_score(board.final_margin()), leaf, depth_};
    entry.set_games(old ? old->games() : 0);
    book_.put(entry);
    book_.back_up({board});
}

std::vector<Board> boards_of(const Game& game, int fewest_empties) {
    std::vector<Board> boards;
    Position position = game.start();
    if (position.empties() >= fewest_empties) boards.push_back(BoardKey{position}.board);
    for (const Move move : game.moves()) {
        position = position.after(move);
        if (move.is_pass() || position.empties() < fewest_empties) continue;
        boards.push_back(BoardKey{position}.board);
    }
    return boards;
}

bool learn(const std::filesystem::path& path, const Game& game, Depth depth, Searches searches) {
    if (game.start().empties() < kUsualFewestEmpties) return true;
    Editor book{path, game.start().rules()};
    LeafSearch study{book, depth, std::move(searches)};
    const bool is_complete = study.add({&game, 1}, kUsualFewestEmpties);
    study.count_games();
    book.back_up_all();
    book.save();
    return is_complete;
}

}  // namespace outflank::book
