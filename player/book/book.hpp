#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/system/file_copy.hpp"
#include "player/book/layout.hpp"

namespace outflank::book {

/// The bytes of the default book, which the build copies into the binary.
[[nodiscard]] std::string_view embedded_book(Rules rules);

/// A book file, which is never changed. Any number of threads may read it. A small one is read and
/// checked when it is opened and a large one block by block as it is used, so any function may
/// throw an `Error` that names the file and its damage.
class Book final : public Graph {
public:
    /// An empty one.
    explicit Book(Rules rules);
    /// The bytes must last as long as the book does.
    Book(std::string_view bytes, std::string name);
    Book(std::unique_ptr<system::FileCopy> file, std::string name);

    [[nodiscard]] static std::shared_ptr<const Book> open(const std::filesystem::path& path);
    /// The book itself, unless it is large and another program has written over its file. Then it
    /// is what
    /// the file holds now or, while that is no book for the same rules, an empty one.
    [[nodiscard]] static std::shared_ptr<const Book> still_readable(
        std::shared_ptr<const Book> book);
    /// The one in the binary.
    [[nodiscard]] static std::shared_ptr<const Book> embedded(Rules rules);

    [[nodiscard]] Rules rules() const override { return header_.rules; }
    [[nodiscard]] std::optional<Entry> find(Board board) const override;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::uint64_t size() const { return header_.size; }
    [[nodiscard]] Shard shard() const { return header_.shard; }
    [[nodiscard]] bool is_backed_up() const { return header_.is_backed_up; }
    /// Tells books apart.
    [[nodiscard]] std::uint32_t checksum() const;
    [[nodiscard]] Entry at(std::uint64_t index) const;

    [[nodiscard]] GameList games() const;

    void require_fit_for(Rules rules) const;

private:
    void read_outline(std::string_view bytes);
    [[nodiscard]] std::string_view fetched(std::string_view part) const;
    [[nodiscard]] Entry unchecked_at(std::uint64_t index) const;
    void check_block(std::uint64_t number) const;

    std::string name_;
    /// Null if all the bytes are there.
    std::unique_ptr<system::FileCopy> file_;
    mutable std::mutex file_mutex_;
    Header header_;
    std::string_view entries_;
    std::string_view checksums_;
    std::string_view games_;
    mutable std::vector<std::atomic<bool>> is_checked_;
};

}  // namespace outflank::book
