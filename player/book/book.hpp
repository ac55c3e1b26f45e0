#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "player/book/layout.hpp"

namespace outflank::book {

/// The bytes of the default book, which the build copies into the binary.
[[nodiscard]] std::string_view embedded_book(Rules rules);

/// A book file, mapped and never changed. Any number of threads may read it. A small one is checked
/// when it is opened and a large one as it is read, so any function may throw an `Error` that names
/// the file and its damage.
class Book final : public Graph {
public:
    /// The bytes must last as long as the book does, which `owner` may see to.
    Book(std::string_view bytes, std::string name, std::shared_ptr<const void> owner = {});

    [[nodiscard]] static std::shared_ptr<const Book> open(const std::filesystem::path& path);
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

    void require_fit_for(Rules rules) const;

private:
    [[nodiscard]] Entry unchecked_at(std::uint64_t index) const;
    void check_block(std::uint64_t number) const;

    std::string name_;
    std::shared_ptr<const void> owner_;
    Header header_;
    std::string_view entries_;
    std::string_view checksums_;
    mutable std::vector<std::atomic<bool>> is_checked_;
};

}  // namespace outflank::book
