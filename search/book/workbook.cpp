#include "search/book/workbook.hpp"

#include <utility>

#include "engine/system/files.hpp"
#include "search/book/prospects.hpp"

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
           !book.find(Key{position.after(leaf->square)}.board);
}

}  // namespace

Workbook::Workbook(std::filesystem::path path, std::optional<Rules> rules)
    : path_{std::move(path)}, rules_{rules.value_or(Rules::Othello)} {
    start_from(open_if_there(path_));
    if (!saved_) return;
    if (rules) saved_->require_fit_for(*rules);
    rules_ = saved_->rules();
    shard_ = saved_->shard();
}

Workbook::Workbook(std::shared_ptr<const Book> book) : rules_{book->rules()} {
    start_from(std::move(book));
}

std::optional<Entry> Workbook::find(Board board) const {
    if (const auto changed = changes_.find(board); changed != changes_.end())
        return changed->second;
    return saved_ ? saved_->find(board) : std::nullopt;
}

void Workbook::for_each(const std::function<void(const Entry&)>& visit) const {
    std::vector<const Entry*> changed;
    changed.reserve(changes_.size());
    for (const auto& [board, entry] : changes_) changed.push_back(&entry);
    std::ranges::sort(changed, precedes, &Entry::board);

    auto next = changed.begin();
    for (std::uint64_t index = 0; saved_ && index < saved_->size(); ++index) {
        const Entry old = saved_->at(index);
        while (next != changed.end() && precedes((*next)->board(), old.board())) visit(**next++);
        const bool is_changed = next != changed.end() && (*next)->board() == old.board();
        visit(is_changed ? **next++ : old);
    }
    while (next != changed.end()) visit(**next++);
}

std::vector<Board> Workbook::boards_where(
    const std::function<bool(const Entry&)>& is_wanted) const {
    std::vector<Board> boards;
    for_each([&](const Entry& entry) {
        if (is_wanted(entry)) boards.push_back(entry.board());
    });
    return boards;
}

void Workbook::put(const Entry& entry) {
    if (!find(entry.board())) ++size_;
    changes_.insert_or_assign(entry.board(), entry);
}

void Workbook::absorb(std::span<const std::shared_ptr<const Book>> others) {
    for (const auto& other : others) other->require_fit_for(rules_);
    const auto entries = [others](const auto& visit) {
        for (const auto& other : others) {
            for (std::uint64_t index = 0; index < other->size(); ++index) visit(other->at(index));
        }
    };
    entries([this](const Entry& entry) {
        if (!find(entry.board())) put(entry);
    });
    // Only now is it known which leaves have become links.
    entries([this](const Entry& other) {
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
    });
}

void Workbook::back_up(std::vector<Board> boards) {
    std::ranges::stable_sort(boards, {}, &Board::empties);
    for (const Board board : boards) {
        std::optional<Entry> entry = find(board);
        const std::optional<Score> score = prospects_of(*this, position_of(board)).best_score();
        if (!entry || !score || *score == entry->score()) continue;
        entry->set_score(*score);
        put(*entry);
    }
}

void Workbook::back_up_all() {
    back_up(boards_where([](const Entry&) { return true; }));
}

void Workbook::save() {
    system::Replacement file{path_};
    const std::shared_ptr<const Book> current = open_if_there(path_);
    if (current && (!saved_ || current->checksum() != saved_->checksum())) {
        absorb(std::span{&current, 1});
        back_up_all();
    }
    Encoder encoder{{rules_, size_, shard_},
                    [&file](std::string_view bytes) { file.write(bytes); }};
    for_each([&encoder](const Entry& entry) { encoder.add(entry); });
    encoder.finish();
    file.commit();
    // If yet another save comes between, it has taken this one in.
    start_from(Book::open(path_));
}

void Workbook::start_from(std::shared_ptr<const Book> book) {
    saved_ = std::move(book);
    changes_ = {};
    size_ = saved_ ? saved_->size() : 0;
}

}  // namespace outflank::book
