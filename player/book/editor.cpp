#include "player/book/editor.hpp"

#include <array>
#include <utility>

#include "base/system/files.hpp"
#include "player/book/parents.hpp"
#include "player/book/prospects.hpp"
#include "player/file_kind.hpp"

namespace outflank::book {
namespace {

/// Each entry counts only the games that the book's list lacks.
void for_each_with_unlisted_games(const Book& book,
                                  const std::function<void(const Entry&)>& visit) {
    const BoardMap<int> listed = counts_of(book.games(), book.rules());
    for (std::uint64_t index = 0; index < book.size(); ++index) {
        Entry entry = book.at(index);
        if (const auto count = listed.find(entry.board()); count != listed.end())
            entry.add_games(-count->second);
        visit(entry);
    }
}

bool has_fresh_leaf(const Graph& book, const Entry& entry) {
    const std::optional<Leaf> leaf = entry.leaf();
    const Position position = book.position_of(entry.board());
    return leaf && position.legal_squares().contains(leaf->square) &&
           !book.find(BoardKey{position.after(leaf->square)}.board);
}

}  // namespace

Editor::Editor(std::filesystem::path path, std::optional<Rules> rules, IfNoBook if_no_book)
    : path_{std::move(path)},
      if_no_book_{if_no_book},
      rules_{rules.value_or(Rules::Othello)},
      saved_{open_file()} {
    start_from(saved_);
    if (!saved_) return;
    if (rules) saved_->require_fit_for(*rules);
    rules_ = saved_->rules();
    shard_ = saved_->shard();
    games_ = saved_->games();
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

std::optional<Depth> Editor::usual_depth() const {
    std::array<std::uint64_t, kSquareCount + 1> counts{};
    for_each([&](const Entry& entry) { ++counts[entry.depth().count()]; });
    const auto commonest = std::max_element(counts.begin() + 1, counts.end());
    if (*commonest == 0) return std::nullopt;
    return Depth{static_cast<int>(commonest - counts.begin())};
}

std::vector<Board> Editor::leafless_parents(std::span<const Board> boards) const {
    if (boards.empty()) return {};
    std::array<std::vector<Board>, kSquareCount + 1> by_empties;
    for (const Board board : boards) by_empties[board.empties()].push_back(board);
    BoardSet suspects;
    for (const auto& [board, entry] : changes_) suspects.insert(board);
    const ParentFinder finder{base_};
    for (const std::vector<Board>& layer : by_empties) {
        std::ranges::copy(finder.possible_parents(layer), std::inserter(suspects, suspects.end()));
    }
    const BoardSet added{boards.begin(), boards.end()};
    std::vector<Board> parents;
    std::ranges::copy_if(suspects, std::back_inserter(parents), [&](Board board) {
        const std::optional<Leaf> leaf = find(board)->leaf();
        return leaf && added.contains(BoardKey{position_of(board).after(leaf->square)}.board);
    });
    return parents;
}

void Editor::put(const Entry& entry) {
    if (!find(entry.board())) ++size_;
    changes_.insert_or_assign(entry.board(), entry);
    doubt_ = std::max(doubt_, Doubt::FromChanges);
}

void Editor::count_game(std::uint64_t identity, const CountedLine& line) {
    const auto known = games_.find(identity);
    const std::size_t counted = known == games_.end() ? 0 : known->second.squares.size() + 1;
    const std::vector<Board> boards = line.boards(rules_);
    if (boards.size() <= counted) return;
    for (const Board board : std::span{boards}.subspan(counted)) change_games(board, 1);
    games_[identity] = line;
}

void Editor::absorb(std::span<const std::shared_ptr<const Book>> others) {
    if (others.empty()) return;
    for (const auto& other : others) other->require_fit_for(rules_);
    // While entries are compared they count only the games that no list has. Books that share an
    // ancestor share those, so they are not added up.
    change_games(counts_of(games_, rules_), -1);
    // What is taken in lands in memory, so a small book is taken into a large one.
    const auto largest = std::ranges::max(others, {}, &Book::size);
    const bool is_exchanged = largest->size() > 2 * size_;
    const std::vector<Entry> own = is_exchanged ? exchange_for(largest) : std::vector<Entry>{};
    if (is_exchanged) change_games(counts_of(largest->games(), rules_), -1);
    const auto entries = [&](const auto& visit) {
        for (const Entry& entry : own) visit(entry);
        for (const auto& other : others) {
            if (other != base_) for_each_with_unlisted_games(*other, visit);
        }
    };
    entries([this](const Entry& entry) {
        if (!find(entry.board())) put(entry);
    });
    // Only now is it known which leaves have become links.
    entries([this](const Entry& entry) { keep_better(entry); });

    for (const auto& other : others) {
        for (const auto& [identity, line] : other->games()) {
            CountedLine& known = games_.try_emplace(identity, line).first->second;
            if (line.squares.size() > known.squares.size()) known = line;
        }
    }
    change_games(counts_of(games_, rules_), 1);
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

void Editor::save(const system::Replacement::KeepWaiting& keep_waiting) {
    system::Replacement file{path_, keep_waiting};
    const std::shared_ptr<const Book> current = open_file();
    if (current && (!saved_ || current->checksum() != saved_->checksum())) {
        absorb({&current, 1});
        back_up_all();
    }
    write_to(file);
    // If yet another save comes between, it has taken this one in.
    saved_ = Book::open(path_);
    start_from(saved_);
    games_ = saved_->games();
}

void Editor::save_copy(const std::filesystem::path& path) const {
    system::Replacement file{path};
    write_to(file);
}

std::shared_ptr<const Book> Editor::open_file() const {
    const std::optional<FileKind> kind = kind_of_file(path_);
    return kind == FileKind::Book || (kind && if_no_book_ == IfNoBook::Refuse) ? Book::open(path_)
                                                                               : nullptr;
}

void Editor::write_to(system::Replacement& file) const {
    Encoder encoder{{rules_, size_, shard_, doubt_ == Doubt::Nowhere, !games_.empty()},
                    [&file](std::string_view bytes) { file.write(bytes); }};
    for_each([&encoder](const Entry& entry) { encoder.add(entry); });
    encoder.finish(games_);
    file.commit();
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
        return std::tuple{entry.depth(), has_fresh_leaf(*this, entry), -leaf_score};
    };
    Entry kept = worth(other) > worth(own) ? other : own;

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
    entry->add_games(by);
    put(*entry);
}

void Editor::change_games(const BoardMap<int>& counts, int sign) {
    for (const auto& [board, games] : counts) change_games(board, sign * games);
}

}  // namespace outflank::book
