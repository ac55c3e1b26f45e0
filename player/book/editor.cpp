#include "player/book/editor.hpp"

#include <array>
#include <utility>

#include "base/system/files.hpp"
#include "player/book/parents.hpp"
#include "player/book/prospects.hpp"

namespace outflank::book {
namespace {

std::shared_ptr<const Book> open_if_there(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? Book::open(path) : nullptr;
}

bool has_fresh_leaf(const Graph& book, const Entry& entry) {
    const std::optional<Leaf> leaf = entry.leaf();
    const Position position = book.position_of(entry.board());
    return leaf && position.legal_squares().contains(leaf->square) &&
           !book.find(BoardKey{position.after(leaf->square)}.board);
}

}  // namespace

Editor::Editor(std::filesystem::path path, std::optional<Rules> rules)
    : path_{std::move(path)}, rules_{rules.value_or(Rules::Othello)}, saved_{open_if_there(path_)} {
    start_from(saved_);
    if (!saved_) return;
    if (rules) saved_->require_fit_for(*rules);
    rules_ = saved_->rules();
    shard_ = saved_->shard();
}

Editor::Editor(std::shared_ptr<const Book> book) : rules_{book->rules()} {
    start_from(std::move(book));
}

std::optional<Entry> Editor::find(Board board) const {
    if (const auto changed = changes_.find(board); changed != changes_.end())
        return changed->second;
    return base_ ? base_->find(board) : std::nullopt;
}

void Editor::for_each(const std::function<void(const Entry&)>& visit) const {
    std::vector<const Entry*> changed;
    changed.reserve(changes_.size());
    for (const auto& [board, entry] : changes_) changed.push_back(&entry);
    std::ranges::sort(changed, precedes, &Entry::board);

    auto next = changed.begin();
    for (std::uint64_t index = 0; base_ && index < base_->size(); ++index) {
        const Entry old = base_->at(index);
        while (next != changed.end() && precedes((*next)->board(), old.board())) visit(**next++);
        const bool is_changed = next != changed.end() && (*next)->board() == old.board();
        visit(is_changed ? **next++ : old);
    }
    while (next != changed.end()) visit(**next++);
}

std::vector<Board> Editor::boards_where(const std::function<bool(const Entry&)>& is_wanted) const {
    std::vector<Board> boards;
    for_each([&](const Entry& entry) {
        if (is_wanted(entry)) boards.push_back(entry.board());
    });
    return boards;
}

void Editor::put(const Entry& entry) {
    if (!find(entry.board())) ++size_;
    changes_.insert_or_assign(entry.board(), entry);
    doubt_ = std::max(doubt_, Doubt::FromChanges);
}

void Editor::count_games(Board board, int games) {
    change_games(board, games);
    unsaved_games_[board] += games;
}

void Editor::absorb(std::span<const std::shared_ptr<const Book>> others) {
    if (others.empty()) return;
    for (const auto& other : others) other->require_fit_for(rules_);
    // What is taken in lands in memory, so a small book is taken into a large one.
    const auto largest = std::ranges::max(others, {}, &Book::size);
    const std::vector<Entry> own =
        largest->size() > 2 * size_ ? exchange_for(largest) : std::vector<Entry>{};
    const auto entries = [&](const auto& visit) {
        for (const Entry& entry : own) visit(entry);
        for (const auto& other : others) {
            if (other == base_) continue;
            for (std::uint64_t index = 0; index < other->size(); ++index) visit(other->at(index));
        }
    };
    entries([this](const Entry& entry) {
        if (!find(entry.board())) put(entry);
    });
    // Only now is it known which leaves have become links.
    entries([this](const Entry& entry) { keep_better(entry); });
}

void Editor::back_up(std::vector<Board> boards) {
    std::ranges::stable_sort(boards, {}, &Board::empties);
    for (const Board board : boards) {
        std::optional<Entry> entry = find(board);
        const std::optional<Score> score = prospects_of(*this, position_of(board)).best_score();
        if (!entry || !score || *score == entry->score()) continue;
        entry->set_score(*score);
        put(*entry);
    }
}

void Editor::back_up_all() {
    if (doubt_ == Doubt::Everywhere) {
        back_up(boards_where([](const Entry&) { return true; }));
    } else if (doubt_ == Doubt::FromChanges) {
        back_up_from_changes();
    }
    doubt_ = Doubt::Nowhere;
}

void Editor::save() {
    system::Replacement file{path_};
    const std::shared_ptr<const Book> current = open_if_there(path_);
    if (current && (!saved_ || current->checksum() != saved_->checksum())) {
        absorb_other_save(current);
    }
    Encoder encoder{{rules_, size_, shard_, doubt_ == Doubt::Nowhere},
                    [&file](std::string_view bytes) { file.write(bytes); }};
    for_each([&encoder](const Entry& entry) { encoder.add(entry); });
    encoder.finish();
    file.commit();
    unsaved_games_ = {};
    // If yet another save comes between, it has taken this one in.
    saved_ = Book::open(path_);
    start_from(saved_);
}

void Editor::start_from(std::shared_ptr<const Book> book) {
    base_ = std::move(book);
    changes_ = {};
    doubt_ = !base_ || base_->is_backed_up() ? Doubt::Nowhere : Doubt::Everywhere;
    size_ = base_ ? base_->size() : 0;
}

std::vector<Entry> Editor::exchange_for(std::shared_ptr<const Book> book) {
    std::vector<Entry> entries;
    entries.reserve(size_);
    for_each([&entries](const Entry& entry) { entries.push_back(entry); });
    start_from(std::move(book));
    return entries;
}

void Editor::keep_better(const Entry& other) {
    const Entry own = find(other.board()).value_or(other);
    if (own == other) return;
    const auto worth = [this](const Entry& entry) {
        // The lower of two spent leaves is the later one.
        const Score leaf_score = entry.leaf() ? entry.leaf()->score : entry.score();
        return std::tuple{has_fresh_leaf(*this, entry), entry.depth(), -leaf_score};
    };
    Entry kept = worth(other) > worth(own) ? other : own;
    // Books that share an ancestor share its games, so these are not added up.
    kept.set_games(std::max(own.games(), other.games()));
    if (kept != own) put(kept);
}

void Editor::back_up_from_changes() {
    std::array<std::vector<Board>, kSquareCount + 1> changed_by_empties;
    for (const auto& [board, entry] : changes_)
        changed_by_empties[board.empties()].push_back(board);
    const ParentFinder finder{base_};
    std::vector<Board> layer;
    for (const std::vector<Board>& changed : changed_by_empties) {
        layer = finder.possible_parents(layer);
        std::erase_if(layer, [this](Board board) { return changes_.contains(board); });
        layer.insert(layer.end(), changed.begin(), changed.end());
        back_up(layer);
        std::erase_if(layer, [this](Board board) { return !changes_.contains(board); });
    }
}

void Editor::change_games(Board board, int by) {
    std::optional<Entry> entry = find(board);
    if (!entry) return;
    entry->set_games(std::max(entry->games() + by, 0));
    put(*entry);
}

/// The games that were counted here are not among the other's, so they go on top.
void Editor::absorb_other_save(const std::shared_ptr<const Book>& book) {
    for (const auto& [board, games] : unsaved_games_) change_games(board, -games);
    absorb({&book, 1});
    for (const auto& [board, games] : unsaved_games_) change_games(board, games);
    back_up_all();
}

}  // namespace outflank::book
