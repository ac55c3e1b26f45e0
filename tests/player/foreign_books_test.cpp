#include "base/bytes.hpp"
#include "player/book/foreign/edax_book.hpp"
#include "player/book/prospects.hpp"
#include "tests/support/books.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::foreign_books {
namespace {

struct Imported {
    std::string bytes;
    std::string complaints;
    book::Book book;

    explicit Imported(std::string_view foreign) : book{convert(foreign), "imported"} {}

private:
    std::string_view convert(std::string_view foreign) {
        book::import_book(
            foreign, [this](std::string_view more) { bytes += more; },
            [this](const std::string& fault) { complaints += fault + '\n'; });
        return bytes;
    }
};

/// Squares are numbered from h8, as the format has them.
std::string egaroucid_record(std::string_view line, int score, int leaf, int leaf_score) {
    constexpr Symmetry kHalfTurn{.mirrors_columns = true, .mirrors_rows = true};
    std::string bytes;
    append_value(bytes, kHalfTurn(game_from(line).position().board()));
    for (const int byte : {score, 21, 0, 0, 0, 0, leaf_score, leaf, 21})
        bytes += static_cast<char>(byte);
    return bytes;
}

std::string egaroucid_book(const std::vector<std::string>& records) {
    std::string bytes = "DICUORAGE\3";
    append_value(bytes, static_cast<std::int32_t>(records.size()));
    for (const std::string& record : records) bytes += record;
    return bytes;
}

constexpr int kF4 = 34;
constexpr int kE6 = 19;
constexpr int kA1 = 63;
constexpr int kNoMove = 65;

TEST_CASE("an Egaroucid book keeps its values, and its squares count from h8") {
    const Imported imported{
        egaroucid_book({egaroucid_record("f5f6", 1, kE6, 1), egaroucid_record("f5", -1, kF4, -6),
                        egaroucid_record("", 1, kNoMove, -126)})};
    CHECK(imported.complaints.empty());
    CHECK(rounded_moves(imported.book, Position{}) == "d3+1 c4+1 f5+1 e6+1");
    CHECK(rounded_moves(imported.book, game_from("f5").position()) == "f4-6* f6-1");
    CHECK(rounded_moves(imported.book, game_from("f5f6").position()) == "e6+1*");
}

TEST_CASE("an illegal move in an imported book is reported and never played") {
    std::string overlapping = egaroucid_record("f5f6", 0, kNoMove, 0);
    overlapping.replace(0, 8, 8, '\xff');
    const Imported imported{egaroucid_book({egaroucid_record("f5", 30, kA1, 30), overlapping,
                                            egaroucid_record("f5f4", 6, kNoMove, -126)})};
    CHECK(imported.complaints ==
          "record 1: its leaf is an illegal move, and is left out\n"
          "record 2: two discs stand on one square\n");
    // The one move that is left is known to be far from the best.
    CHECK(rounded_moves(imported.book, game_from("f5").position()) == "f4-6");
    CHECK(book::lines_of(imported.book, game_from("f5").position()).empty());
}

TEST_CASE("a book with a pass and a finished game goes to Edax's format and back") {
    const TemporaryFolder folder;
    book::Editor book{folder.path("none"), Rules::Othello};
    const std::array games{game_from(std::string{kBlockedGame} + "e3"), game_from(kShortestGame)};
    study_games(book, games);
    std::string bytes;
    book::write_edax_book(book, [&](std::string_view more) { bytes += more; });
    CHECK(ByteReader{std::string_view{bytes}.substr(38)}.read<std::uint32_t>() == book.size() + 1);

    const Imported imported{bytes};
    CHECK(imported.complaints.empty());
    CHECK(imported.book.size() == book.size());
    book.for_each([&](const book::Entry& entry) {
        const Position position = book.position_of(entry.board());
        REQUIRE(rounded_moves(imported.book, position) == rounded_moves(book, position));
    });
    for (std::size_t size = 8; size < bytes.size(); size += 3) {
        REQUIRE_THROWS_WITH(Imported{std::string_view{bytes}.substr(0, size)},
                            "the file is cut off");
    }
}

}  // namespace
}  // namespace outflank::test::foreign_books
