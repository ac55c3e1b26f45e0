#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/system/files.hpp"
#include "player/book/book.hpp"

namespace outflank::book {

/// A book file that is being changed. Only the changes are held in memory.
class Editor final : public Graph {
public:
    /// What to make of a file that holds something other than a book.
    enum class IfNoBook : bool { Refuse, Replace };

    /// A file that is empty or does not exist yet is an empty book for the rules, or else for
    /// `othello`. Throws `Error` if it is damaged or for other rules.
    Editor(std::filesystem::path path, std::optional<Rules> rules,
           IfNoBook if_no_book = IfNoBook::Refuse);
    /// One that cannot be saved.
    explicit Editor(std::shared_ptr<const Book> book);

    [[nodiscard]] Rules rules() const override { return rules_; }
    [[nodiscard]] std::optional<Entry> find(Board board) const override;

    [[nodiscard]] std::uint64_t size() const { return size_; }
    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }
    [[nodiscard]] Shard shard() const { return shard_; }
    /// In the order of a file. The visitor must not call `put`.
    void for_each(const std::function<void(const Entry&)>& visit) const;
    [[nodiscard]] std::vector<Board> boards_where(
        const std::function<bool(const Entry&)>& is_wanted) const;

    /// The commonest one; nothing for a book that has none.
    [[nodiscard]] std::optional<Depth> usual_depth() const;
    /// The positions that have no leaf since one of these joined the book.
    [[nodiscard]] std::vector<Board> leafless_parents(std::span<const Board> boards) const;

    void put(const Entry& entry);
    /// Adds a game to the counts of its positions, which the book must have, unless it is in them.
    void count_game(std::uint64_t identity, const CountedLine& line);
    void set_shard(Shard shard) { shard_ = shard; }

    /// Takes in all positions and games of the others. Of two entries for one position it keeps the
    /// deeper, or else the one with a leaf. Scores are not backed up.
    void absorb(std::span<const std::shared_ptr<const Book>> others);

    /// Sets the scores of these positions from their moves, those nearest the end first.
    void back_up(std::vector<Board> boards);
    /// Does so wherever a score may be outdated. In an imported book that is everywhere, once.
    void back_up_all();

    /// If another process has saved the file meanwhile, its work is kept too.
    void save(const system::Replacement::KeepWaiting& keep_waiting = {});
    /// Leaves the book's own file alone.
    void save_copy(const std::filesystem::path& path) const;

private:
    /// Where scores may be outdated.
    enum class Doubt : std::uint8_t { Nowhere, FromChanges, Everywhere };

    void start_from(std::shared_ptr<const Book> book);
    /// Gives back the entries that the book had.
    [[nodiscard]] std::vector<Entry> exchange_for(std::shared_ptr<const Book> book);
    /// Takes another entry for a position that the book has.
    void keep_better(const Entry& other);
    void back_up_from_changes();
    void change_games(Board board, int by);
    void change_games(const BoardMap<int>& counts, int sign);
    [[nodiscard]] std::shared_ptr<const Book> open_file() const;
    void write_to(system::Replacement& file) const;

    std::filesystem::path path_;
    IfNoBook if_no_book_ = IfNoBook::Refuse;
    Rules rules_;
    Shard shard_;
    /// The file as it was last seen; null if there was none.
    std::shared_ptr<const Book> saved_;
    /// What the changes apply to: the file, or a much larger book that was taken in.
    std::shared_ptr<const Book> base_;
    BoardMap<Entry> changes_;
    GameList games_;
    Doubt doubt_ = Doubt::Nowhere;
    std::uint64_t size_ = 0;
};

}  // namespace outflank::book
