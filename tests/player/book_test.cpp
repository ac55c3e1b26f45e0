#include "eval/embedded.hpp"
#include "player/book/frontier.hpp"
#include "player/book/prospects.hpp"
#include "search/searcher.hpp"
#include "tests/support/books.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference.hpp"

namespace outflank::test::books {
namespace {

using book::Book;
using book::Editor;

Game played_out(Position start, Random& random) {
    Game game{start};
    while (!game.position().is_over()) {
        const Bitboard legal = game.position().legal_squares();
        game.play(legal.any() ? Move{random.pick(legal)} : Move::pass());
    }
    return game;
}

Position image_of(const Position& position, Symmetry symmetry) {
    return {position.rules(),
            {symmetry(position.discs(Colour::Black)), symmetry(position.discs(Colour::White))},
            position.side()};
}

void require_true_values(const book::Graph& book, const Position& position) {
    const std::vector<Line> lines = book::lines_of(book, position);
    REQUIRE_FALSE(lines.empty());
    REQUIRE(lines.front().score == to_score(reference::solve(position.board(), position.rules())));
    for (const Line& line : lines) {
        REQUIRE(position.legal_squares().contains(line.move.square()));
        REQUIRE(line.score ==
                -to_score(reference::solve(position.after(line.move).board(), position.rules())));
    }
}

TEST_CASE("a book of endgames has true values, through passes and in every image") {
    const TemporaryFolder folder;
    Random random{71};
    int passes = 0;
    for (int i = 0; i < 18; ++i) {
        const Position start = random_position(random, kAllRules[i % 3], 7);
        const std::array games{played_out(start, random), played_out(start, random),
                               played_out(image_of(start, kSymmetries[i % 8]), random)};
        Editor book{folder.path("none"), start.rules()};
        study_games(book, games, Depth{7});
        Position position = start;
        for (const Move move : games.front().moves()) {
            passes += move.is_pass() ? 1 : 0;
            if (!move.is_pass()) {
                require_true_values(book, image_of(position, kSymmetries[random.between(0, 7)]));
            }
            position = position.after(move);
        }
    }
    CHECK(passes > 0);
}

/// Games that part somewhere and may meet again, in any image.
std::vector<Game> games_from(const Position& start, int count, Random& random) {
    std::vector<Game> games;
    while (std::ssize(games) < count) {
        games.push_back(played_out(image_of(start, kSymmetries[random.between(0, 7)]), random));
    }
    return games;
}

void require_backed_up(const Editor& book) {
    book.for_each([&](const book::Entry& entry) {
        const book::Prospects prospects = book::prospects_of(book, book.position_of(entry.board()));
        REQUIRE(prospects.best_score().value_or(entry.score()) == entry.score());
    });
}

TEST_CASE("backing up the changes to a saved book leaves no score outdated") {
    Random random{73};
    int roots_moved = 0;
    for (int i = 0; i < 30; ++i) {
        const TemporaryFolder folder;
        const Position start = random_position(random, kAllRules[i % 3], 9);
        Editor book{folder.path("b"), start.rules()};
        study_games(book, games_from(start, 30, random));
        book.save();
        const auto root_score = [&] { return book.find(BoardKey{start}.board)->score(); };
        const Score old_score = root_score();
        const auto is_chosen = [&](const book::Entry& entry) {
            return entry.leaf() && entry.board().empties() < 8 && random.between(0, 5) == 0;
        };
        for (const Board board : book.boards_where(is_chosen)) {
            const book::Entry old = *book.find(board);
            const Score score = to_score(Discs{random.between(-64, 64)});
            book.put({board, old.score(), book::Leaf{old.leaf()->square, score}, old.depth()});
        }
        book.back_up_all();
        roots_moved += root_score() != old_score ? 1 : 0;
        require_backed_up(book);
    }
    CHECK(roots_moved > 3);
}

TEST_CASE("a small book and a large one merge alike, whichever takes the other in") {
    Random random{74};
    for (int i = 0; i < 12; ++i) {
        const TemporaryFolder folder;
        const Position start = random_position(random, kAllRules[i % 3], 12);
        const auto saved = [&](const std::string& name, int games, Depth depth) {
            Editor book{folder.path(name), start.rules()};
            study_games(book, games_from(start, games, random), depth);
            book.save();
            return Book::open(folder.path(name));
        };
        const auto small = saved("small", 3, Depth{2});
        const auto large = saved("large", 30, Depth{1});
        REQUIRE(large->size() > 2 * small->size());
        const auto merged = [&](const std::string& name, const std::shared_ptr<const Book>& other) {
            Editor book{folder.path(name), start.rules()};
            book.absorb({&other, 1});
            book.back_up_all();
            require_backed_up(book);
            book.save();
            return Book::open(folder.path(name));
        };
        const auto both = merged("small", large);
        REQUIRE(both->size() > large->size());
        REQUIRE(both->checksum() == merged("large", small)->checksum());
    }
}

TEST_CASE("a search leaves out the excluded moves") {
    const Position position = position_from(std::string{kSevenEmpties} + " O");
    Searcher searcher;
    Request request{.position = position, .excluded = Bitboard::of(Square::at(7, 3))};
    const Result second = searcher.search(request);
    CHECK(second.lines.front().move.name() == "f3");
    CHECK(second.score == to_score(Discs{10}));
    request.excluded = position.legal_squares();
    CHECK_THROWS_WITH(searcher.search(request), contains("every move is excluded"));
}

/// f5 is worth 0 by f6, with 3 for the rest; after f6, e6 is worth 0.
Editor hand_made_book(const TemporaryFolder& folder) {
    Editor book{folder.path("hand.book"), Rules::Othello};
    const auto put = [&](std::string_view line, std::string_view leaf, int discs) {
        const Game game = game_from(std::string{line}.append(leaf));
        const Game::Step& step = game.history().back();
        const Score score = to_score(Discs{discs});
        book.put({step.before.board(), score, book::Leaf{step.move.square(), score}, Depth{9}});
    };
    put("", "f5", 0);
    put("f5", "d6", -3);
    put("f5f6", "e6", 0);
    book.back_up_all();
    return book;
}

TEST_CASE("growth takes the line that is cheapest in plies and discs") {
    const TemporaryFolder folder;
    const Editor book = hand_made_book(folder);
    const auto next_with = [&](double plies_per_disc) {
        return book::frontier_of(book, {Position{}, plies_per_disc}, 1).unsettled.front();
    };
    CHECK(next_with(1) == canonical(game_from("f5f6e6").position().board()));
    CHECK(next_with(0.25) == canonical(game_from("f5d6").position().board()));
}

TEST_CASE("variety concedes no more than it may, counting the earlier moves") {
    const TemporaryFolder folder;
    const Editor book = hand_made_book(folder);
    const std::vector<Line> lines = book::lines_of(book, game_from("f5").position());
    const auto concessions_in_1000 = [&](int discs) {
        Random random{72};
        int count = 0;
        for (int i = 0; i < 1000; ++i) {
            const Line& line = book::pick_within(lines, to_score(Discs{discs}), random);
            count += line.score < lines.front().score ? 1 : 0;
        }
        return count;
    };
    CHECK(concessions_in_1000(0) == 0);
    CHECK(concessions_in_1000(2) == 0);
    // The chances are 1 in 1 + e^3, and 1 in 1 + e.
    CHECK(std::abs(concessions_in_1000(3) - 47) < 25);
    CHECK(std::abs(concessions_in_1000(9) - 269) < 50);
    CHECK(book::conceded_in(book, game_from("f5d6c3"), Colour::White) == to_score(Discs{3}));
    CHECK(book::conceded_in(book, game_from("f5d6c3"), Colour::Black) == Score{0});
}

TEST_CASE("a study that is stopped leaves no position that relies on a missing one") {
    const TemporaryFolder folder;
    Editor book{folder.path("none"), Rules::Othello};
    Searcher searcher;
    const auto skip_third = [&](std::span<const Request> requests, const auto& receive) {
        for (std::size_t i = 0; i < requests.size(); ++i) {
            if (i != 2) receive(i, searcher.search(requests[i]));
        }
    };
    const Game game = game_from("f5d6c3d3c4f4");
    CHECK_FALSE(
        book::LeafSearch(book, Depth{2}, skip_third).add(std::array{book::BookGame{game}}, 0));
    CHECK(book.size() == 2);
    study_games(book, {&game, 1});
    CHECK(book.size() == 7);
    CHECK(book.find(canonical(Position{}.board()))->games() == 1);
}

TEST_CASE("a book that is cut off or has any byte changed is refused by name") {
    const TemporaryFolder folder;
    const std::string good = bytes_of(hand_made_book(folder));
    CHECK(Book(good, "my.book").size() == 3);
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string damaged = good;
        damaged[at] ^= 16;
        REQUIRE_THROWS_WITH(Book(damaged, "my.book"), contains("my.book: "));
        REQUIRE_THROWS_WITH(Book(std::string_view{good}.substr(0, at), "my.book"),
                            contains("my.book: "));
    }
    CHECK_THROWS_WITH(Book(good, "my.book").require_fit_for(Rules::Reversi),
                      "my.book: this book is for othello, not for reversi");
}

TEST_CASE("damage in a large book never gives a wrong answer") {
    constexpr std::uint64_t kSize = 500'001;
    const auto board_at = [](std::uint64_t index) {
        return Board{Bitboard{index + 1}, kNoSquares};
    };
    std::string bytes;
    book::Encoder encoder{{.size = kSize}, [&](std::string_view more) { bytes += more; }};
    for (std::uint64_t index = 0; index < kSize; ++index) {
        encoder.add(std::bit_cast<book::Entry>(std::array<std::uint64_t, 3>{index + 1}));
    }
    encoder.finish();
    // Every search begins in the middle, where it is now sent the wrong way.
    bytes[book::Header::kSize + kSize / 2 * sizeof(book::Entry) + 7] = 1;

    const Book book{bytes, "large.book"};
    CHECK(book.at(1000).board() == board_at(1000));
    CHECK_THROWS_WITH(book.find(board_at(kSize - 1000)),
                      contains("large.book: the file is damaged"));
}

TEST_CASE("two saves of one book keep the work of both") {
    const TemporaryFolder folder;
    Editor first{folder.path("my.book"), Rules::Othello};
    Editor second{folder.path("my.book"), Rules::Othello};
    Editor both{folder.path("other.book"), Rules::Othello};
    const std::array games{game_from("f5d6c3"), game_from("f5f6e6f4")};
    study_games(first, {&games.front(), 1});
    study_games(second, {&games.back(), 1});
    study_games(both, games);
    first.save();
    second.save();
    const auto saved = Book::open(folder.path("my.book"));
    CHECK(saved->size() == both.size());
    CHECK(saved->find(canonical(Position{}.board()))->games() == 2);
    CHECK(book::prospects_of(*saved, game_from("f5").position()).moves.size() >= 2);
}

TEST_CASE("the embedded books are small, and answer from the start") {
    std::uint64_t bytes = 0;
    for (const Rules rules : kAllRules) {
        bytes += book::embedded_book(rules).size();
        const std::vector<Line> lines = book::lines_of(*Book::embedded(rules), Position{rules});
        REQUIRE_FALSE(lines.empty());
        CHECK(lines.front().pv.size() >= 8);
        CHECK(Book::embedded(rules)->is_backed_up());
    }
    CHECK(bytes <= 2'000'000);
}

}  // namespace
}  // namespace outflank::test::books
