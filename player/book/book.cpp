#include "player/book/book.hpp"

#include <cstring>
#include <utility>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/system/mapped_file.hpp"

namespace outflank::book {
namespace {

/// Checking so many takes about 20 ms.
constexpr std::uint64_t kMostCheckedAtOnce = 500'000;

Header header_of(std::string_view bytes, std::string_view name) {
    try {
        return Header::decode(bytes);
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
}

template <Rules Which>
std::shared_ptr<const Book> open_embedded() {
    static const auto book = std::make_shared<const Book>(embedded_book(Which), "embedded");
    return book;
}

}  // namespace

Book::Book(std::string_view bytes, std::string name, std::shared_ptr<const void> owner)
    : name_{std::move(name)},
      owner_{std::move(owner)},
      header_{header_of(bytes, name_)},
      entries_{bytes.substr(Header::kSize, header_.size * sizeof(Entry))},
      checksums_{bytes.substr(Header::kSize + entries_.size())},
      is_checked_(header_.block_count()) {
    if (size() > kMostCheckedAtOnce) return;
    for (std::uint64_t block = 0; block < header_.block_count(); ++block) check_block(block);
}

std::shared_ptr<const Book> Book::open(const std::filesystem::path& path) {
    const auto file = std::make_shared<const system::MappedFile>(path);
    if (file->bytes().size() > kMostCheckedAtOnce * sizeof(Entry)) {
        return std::make_shared<const Book>(file->bytes(), path.string(), file);
    }
    // It is about to be read whole, and a copy is safe from a program that writes over the file.
    const auto copy = std::make_shared<const std::string>(file->bytes());
    return std::make_shared<const Book>(*copy, path.string(), copy);
}

std::shared_ptr<const Book> Book::embedded(Rules rules) {
    if (rules == Rules::Cascade) return open_embedded<Rules::Cascade>();
    return rules == Rules::Reversi ? open_embedded<Rules::Reversi>()
                                   : open_embedded<Rules::Othello>();
}

/// The search may be misled by damage on its way, but then it cannot end between two sound
/// neighbours. So those two are all that need checking.
std::optional<Entry> Book::find(Board board) const {
    std::uint64_t low = 0;
    for (std::uint64_t high = size(); low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (precedes(unchecked_at(middle).board(), board)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low > 0) check_block((low - 1) / kEntriesPerBlock);
    if (low == size()) return std::nullopt;
    const Entry entry = at(low);
    return entry.board() == board ? std::optional{entry} : std::nullopt;
}

std::uint32_t Book::checksum() const {
    return checksum_of(checksums_);
}

Entry Book::at(std::uint64_t index) const {
    check_block(index / kEntriesPerBlock);
    return unchecked_at(index);
}

void Book::require_fit_for(Rules rules) const {
    if (rules == header_.rules) return;
    throw Error{fmt::format("{}: this book is for {}, not for {}", name_,
                            rule_set(header_.rules).name, rule_set(rules).name)};
}

Entry Book::unchecked_at(std::uint64_t index) const {
    Entry entry;
    std::memcpy(static_cast<void*>(&entry), &entries_[index * sizeof(Entry)], sizeof entry);
    return entry;
}

void Book::check_block(std::uint64_t number) const {
    if (is_checked_[number].load(std::memory_order_relaxed)) return;
    const std::uint64_t first = number * kEntriesPerBlock;
    const std::uint64_t end = std::min(first + kEntriesPerBlock, size());
    ByteReader stored{checksums_.substr(number * sizeof(std::uint32_t))};
    bool is_sound = stored.read<std::uint32_t>() ==
                    checksum_of_block(number, entries_.substr(first * sizeof(Entry),
                                                              (end - first) * sizeof(Entry)));
    for (std::uint64_t index = first; is_sound && index < end; ++index) {
        const Entry entry = unchecked_at(index);
        is_sound = entry.is_well_formed() &&
                   (index == 0 || precedes(unchecked_at(index - 1).board(), entry.board()));
    }
    if (!is_sound) {
        throw Error{
            fmt::format("{}: the file is damaged, in positions {} to {}", name_, first + 1, end)};
    }
    is_checked_[number].store(true, std::memory_order_relaxed);
}

}  // namespace outflank::book
