#include "player/book/book.hpp"

#include <cstring>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/log.hpp"

namespace outflank::book {
namespace {

/// Checking so many takes about 20 ms.
constexpr std::uint64_t kMostCheckedAtOnce = 500'000;

template <typename Read>
auto naming(std::string_view name, Read read) {
    try {
        return read();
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

Book::Book(std::string_view bytes, std::string name) : name_{std::move(name)} {
    read_outline(bytes);
}

Book::Book(std::unique_ptr<system::FileCopy> file, std::string name)
    : name_{std::move(name)}, file_{std::move(file)} {
    read_outline(file_->bytes());
}

Book::Book(Rules rules) : header_{.rules = rules} {}

void Book::read_outline(std::string_view bytes) {
    std::ignore = fetched(bytes.substr(0, Header::kSize));
    header_ = naming(name_, [&] { return Header::decode(bytes); });
    ByteReader reader{bytes.substr(Header::kSize)};
    entries_ = reader.take(size() * sizeof(Entry));
    checksums_ = fetched(reader.take(header_.block_count() * sizeof(std::uint32_t)));
    games_ = fetched(reader.rest());
    is_checked_ = std::vector<std::atomic<bool>>(header_.block_count());
    if (size() > kMostCheckedAtOnce) return;
    for (std::uint64_t block = 0; block < header_.block_count(); ++block) check_block(block);
}

std::string_view Book::fetched(std::string_view part) const {
    return file_ ? file_->fetch(part) : part;
}

std::shared_ptr<const Book> Book::open(const std::filesystem::path& path) {
    return std::make_shared<const Book>(std::make_unique<system::FileCopy>(path), path.string());
}

std::shared_ptr<const Book> Book::still_readable(std::shared_ptr<const Book> book) {
    if (book->size() <= kMostCheckedAtOnce || !book->file_ || !book->file_->is_overwritten())
        return book;
    try {
        std::shared_ptr<const Book> successor = open(book->name());
        successor->require_fit_for(book->rules());
        return successor;
    } catch (const Error& error) {
        log_line(error.what());
        return std::make_shared<const Book>(book->rules());
    }
}

std::shared_ptr<const Book> Book::embedded(Rules rules) {
    if (rules == Rules::Cascade) return open_embedded<Rules::Cascade>();
    return rules == Rules::Reversi ? open_embedded<Rules::Reversi>()
                                   : open_embedded<Rules::Othello>();
}

std::optional<Entry> Book::find(Board board) const {
    std::uint64_t low = 0;
    for (std::uint64_t high = size(); low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (precedes(at(middle).board(), board)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }

    if (low == size()) return std::nullopt;
    const Entry entry = at(low);
    return entry.board() == board ? std::optional{entry} : std::nullopt;
}

std::uint32_t Book::checksum() const {
    return checksum_of(checksums_) ^ checksum_of(games_);
}

GameList Book::games() const {
    return naming(name_, [this] { return games_in(games_); });
}

Entry Book::at(std::uint64_t index) const {
    const std::uint64_t block = index / kEntriesPerBlock;
    if (!is_checked_[block].load(std::memory_order_acquire)) check_block(block);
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
    const std::lock_guard lock{file_mutex_};
    if (is_checked_[number]) return;
    const std::uint64_t first = number * kEntriesPerBlock;
    const std::uint64_t end = std::min(first + kEntriesPerBlock, size());
    ByteReader stored{checksums_.substr(number * sizeof(std::uint32_t))};
    bool is_sound =
        stored.read<std::uint32_t>() ==
        checksum_of_block(
            number, fetched(entries_.substr(first * sizeof(Entry), (end - first) * sizeof(Entry))));
    for (std::uint64_t index = first; is_sound && index < end; ++index) {
        const Entry entry = unchecked_at(index);
        const bool has_predecessor = index > first || (number > 0 && is_checked_[number - 1]);
        is_sound = entry.is_well_formed() &&
                   (!has_predecessor || precedes(unchecked_at(index - 1).board(), entry.board()));
    }
    if (!is_sound) {
        throw Error{
            fmt::format("{}: the file is damaged, in positions {} to {}", name_, first + 1, end)};
    }
    is_checked_[number].store(true, std::memory_order_release);
}

}  // namespace outflank::book
