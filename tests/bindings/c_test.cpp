#include <array>
#include <atomic>
#include <memory>
#include <thread>

#include "bindings/c/outflank.h"
#include "tests/support/catch.hpp"
#include "tests/support/client.hpp"

namespace outflank::test::c_interface {
namespace {

using Engine = std::unique_ptr<outflank_engine, decltype(&outflank_destroy)>;

Engine engine_at(const std::string& position) {
    outflank_engine* engine = nullptr;
    REQUIRE(outflank_create(&engine) == OUTFLANK_OK);
    REQUIRE(outflank_set_position(engine, position.c_str()) == OUTFLANK_OK);
    return {engine, outflank_destroy};
}

std::vector<int> moves_of(const Engine& engine) {
    std::vector<int> moves(OUTFLANK_MOST_MOVES);
    int count = 0;
    REQUIRE(outflank_legal_moves(engine.get(), moves.data(), &count) == OUTFLANK_OK);
    moves.resize(count);
    return moves;
}

std::string position_of(const Engine& engine) {
    std::array<char, OUTFLANK_POSITION_SIZE> text{};
    REQUIRE(outflank_get_position(engine.get(), text.data()) == OUTFLANK_OK);
    return text.data();
}

TEST_CASE("the C API solves, and its line ends the game with that score") {
    const Engine engine = engine_at(std::string{kSevenEmpties} + " O");
    const outflank_result* result = nullptr;
    REQUIRE(outflank_solve(engine.get(), 2, nullptr, nullptr, &result) == OUTFLANK_OK);
    REQUIRE(result->line_count == 2);
    CHECK((result->is_exact == 1 && result->lower == 14 && result->upper == 14));
    CHECK((result->lines[0].move == 31 && result->lines[1].score == 10));

    const std::vector<int> pv(result->lines->pv, result->lines->pv + result->lines->pv_length);
    for (const int move : pv) REQUIRE(outflank_play(engine.get(), move) == OUTFLANK_OK);
    CHECK(moves_of(engine).empty());
    REQUIRE(outflank_search(engine.get(), 1, nullptr, nullptr, &result) == OUTFLANK_OK);
    CHECK(result->line_count == 0);
    CHECK(result->score == (pv.size() % 2 == 0 ? 14 : -14));
}

TEST_CASE("the C API gives errors as values, and a call that fails changes nothing") {
    const Engine engine = engine_at(std::string{kBlockedGame});
    outflank_engine* const raw = engine.get();
    const std::string before = position_of(engine);
    CHECK(moves_of(engine) == std::vector<int>{OUTFLANK_PASS});
    CHECK(outflank_play(raw, 27) == OUTFLANK_ILLEGAL_MOVE);
    CHECK_THAT(outflank_error(raw), contains("d4 is already taken"));
    CHECK(outflank_play(raw, 65) == OUTFLANK_ILLEGAL_MOVE);
    CHECK(outflank_set_position(raw, "f5f5") == OUTFLANK_REFUSED);
    CHECK(outflank_set_position(raw, nullptr) == OUTFLANK_REFUSED);
    CHECK(outflank_set_rules(raw, "chess") == OUTFLANK_REFUSED);
    CHECK(outflank_set_option(raw, "threads", "0") == OUTFLANK_REFUSED);
    CHECK(outflank_search(raw, 1, nullptr, nullptr, nullptr) == OUTFLANK_REFUSED);
    CHECK(outflank_undo(nullptr) == OUTFLANK_REFUSED);
    CHECK(position_of(engine) == before);
    CHECK(std::string{outflank_error(raw)}.empty());
}

TEST_CASE("a solve through the C API is stopped by its callback, or by another thread",
          "[threads]") {
    const Engine engine = engine_at("f5d6");
    const outflank_result* result = nullptr;
    const auto stop_at_depth_three = [](const outflank_result* so_far, void* own) {
        CHECK(outflank_undo(static_cast<outflank_engine*>(own)) == OUTFLANK_BUSY);
        return so_far->depth >= 3 ? 1 : 0;
    };
    REQUIRE(outflank_solve(engine.get(), 1, stop_at_depth_three, engine.get(), &result) ==
            OUTFLANK_OK);
    CHECK((result->is_exact == 0 && result->depth >= 3 && result->line_count == 1));

    std::atomic<bool> has_begun{false};
    const std::jthread stopper{[&] {
        has_begun.wait(false);
        outflank_stop(engine.get());
    }};
    const auto announce = [](const outflank_result*, void* flag) {
        static_cast<std::atomic<bool>*>(flag)->store(true);
        static_cast<std::atomic<bool>*>(flag)->notify_all();
        return 0;
    };
    REQUIRE(outflank_solve(engine.get(), 1, announce, &has_begun, &result) == OUTFLANK_OK);
    CHECK(result->is_exact == 0);
}

TEST_CASE("engines of the C API keep their own rules and options", "[threads]") {
    const Engine first = engine_at("f5");
    const Engine second = engine_at("f5");
    REQUIRE(outflank_set_rules(second.get(), "reversi") == OUTFLANK_OK);
    REQUIRE(outflank_set_option(second.get(), "book", "none") == OUTFLANK_OK);
    CHECK(moves_of(first).size() == 3);
    CHECK(moves_of(second) == std::vector<int>{27, 28, 35, 36});
    const outflank_result* result = nullptr;
    REQUIRE(outflank_search(first.get(), 1, nullptr, nullptr, &result) == OUTFLANK_OK);
    CHECK(result->lines->is_from_book == 1);
}

}  // namespace
}  // namespace outflank::test::c_interface
