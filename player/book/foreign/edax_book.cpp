#include "player/book/foreign/edax_book.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "player/book/prospects.hpp"

namespace outflank::book {
namespace {

constexpr std::uint8_t kEdaxVersion = 4;
constexpr std::uint8_t kEdaxRelease = 4;
constexpr int kHighestEdaxLevel = 60;
/// The doubt that Edax has of a score, in discs, unless it is told otherwise.
constexpr int kMidgameError = 2;
constexpr int kEndcutError = 1;

struct EdaxBookOptions {
    std::int32_t level;
    std::int32_t fewest_empties;
    std::int32_t midgame_error = kMidgameError;
    std::int32_t endcut_error = kEndcutError;
    std::int32_t verbosity = 0;
};

/// Wins, draws, losses and lines, which Edax works out again from the links.
using Tallies = std::array<std::uint32_t, 4>;

struct EdaxMove {
    static constexpr std::uint8_t kPass = 64;
    static constexpr std::uint8_t kNone = 65;

    std::int8_t score = -127;
    std::uint8_t code = kNone;
};

std::int8_t whole_discs(Score score) {
    return static_cast<std::int8_t>(std::lround(in_discs(score)));
}

void append_date(std::string& bytes) {
    using namespace std::chrono;
    const year_month_day today{floor<days>(system_clock::now())};
    append_value(bytes, static_cast<std::int16_t>(int{today.year()}));
    append_value(bytes, static_cast<std::uint8_t>(unsigned{today.month()}));
    append_value(bytes, static_cast<std::uint8_t>(unsigned{today.day()}));
    append_value<std::uint32_t>(bytes, 0);
}

std::string record_of(const Entry& entry, std::span<const EdaxMove> links, EdaxMove leaf) {
    std::string bytes;
    append_value(bytes, entry.board());
    append_value(bytes, Tallies{});
    for (const int error : {0, -kMidgameError, kMidgameError}) {
        append_value(bytes, static_cast<std::int16_t>(whole_discs(entry.score()) + error));
    }
    append_value(bytes, static_cast<std::uint8_t>(links.size()));
    append_value(bytes,
                 static_cast<std::uint8_t>(std::min(entry.depth().count(), kHighestEdaxLevel)));
    if (!links.empty()) append_values(bytes, links);
    append_value(bytes, leaf);
    return bytes;
}

std::string record_of(const Graph& book, const Entry& entry) {
    const Position position = book.position_of(entry.board());
    std::vector<EdaxMove> links;
    EdaxMove leaf;
    if (position.is_over()) leaf.score = whole_discs(entry.score());
    for (const Prospect& move : prospects_of(book, position).moves) {
        (move.is_link ? links.emplace_back() : leaf) = {
            whole_discs(move.score), static_cast<std::uint8_t>(move.square.index())};
    }
    return record_of(entry, links, leaf);
}

/// Edax also stores the position before a pass.
std::optional<Entry> blocked_before(const Graph& book, const Entry& entry) {
    const Board blocked = entry.board().after_pass();
    if (!book.position_of(blocked).must_pass()) return std::nullopt;
    return Entry{blocked, -entry.score(), std::nullopt, entry.depth()};
}

bool is_known_to_edax(const Entry& entry) {
    return (entry.board().empty_squares() & kCentre).none();
}

}  // namespace

bool is_edax_book(std::string_view bytes) {
    return bytes.starts_with(kEdaxMagic);
}

void read_edax_book(std::string_view bytes, const RecordReceiver& receive) {
    constexpr std::size_t kReleaseAndDate = 9;
    ByteReader reader{bytes.substr(kEdaxMagic.size())};
    if (const int version = reader.read<std::uint8_t>(); version != kEdaxVersion) {
        throw Error{fmt::format("Edax's book version {} is not read; only version 4 is", version)};
    }
    reader.take(kReleaseAndDate + sizeof(EdaxBookOptions));
    std::int64_t left = reader.read<std::int32_t>();
    for (; !reader.rest().empty(); --left) {
        ForeignRecord record{.board = reader.read<Board>()};
        reader.take(sizeof(Tallies));
        record.score = reader.read<std::array<std::int16_t, 3>>().front();
        const std::size_t link_count = reader.read<std::uint8_t>();
        record.level = reader.read<std::uint8_t>();
        reader.take(link_count * sizeof(EdaxMove));
        record.leaf_score = reader.read_signed_byte();
        record.leaf_move = reader.read<std::uint8_t>();
        receive(record);
    }
    if (left > 0) throw Error{"the file is cut off"};
}

void require_fit_for_edax(Rules rules) {
    if (rule_set(rules).flip_rule == FlipRule::Lines) return;
    throw Error{fmt::format("Edax does not play {}", rule_set(rules).name)};
}

void write_edax_book(const Editor& book, const ByteSink& sink) {
    EdaxBookOptions options{.level = 1, .fewest_empties = kSquareCount - kCentre.count()};
    std::int64_t count = 0;
    book.for_each([&](const Entry& entry) {
        if (!is_known_to_edax(entry)) return;
        count += blocked_before(book, entry) ? 2 : 1;
        options.level = std::clamp(entry.depth().count(), options.level, kHighestEdaxLevel);
        options.fewest_empties = std::min(options.fewest_empties, entry.board().empties());
    });
    if (count > std::numeric_limits<std::int32_t>::max())
        throw Error{"too many positions for Edax"};

    std::string header{kEdaxMagic};
    append_value(header, std::array{kEdaxVersion, kEdaxRelease});
    append_date(header);
    append_value(header, options);
    append_value(header, static_cast<std::int32_t>(count));
    sink(header);
    book.for_each([&](const Entry& entry) {
        if (!is_known_to_edax(entry)) return;
        sink(record_of(book, entry));
        if (const std::optional<Entry> blocked = blocked_before(book, entry)) {
            const EdaxMove pass{whole_discs(blocked->score()), EdaxMove::kPass};
            sink(record_of(*blocked, {&pass, 1}, {}));
        }
    });
}

}  // namespace outflank::book
