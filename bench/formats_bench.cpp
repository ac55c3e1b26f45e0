// Reading and refereeing games in each format. Items are games.
#include <benchmark/benchmark.h>

#include "base/random.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace outflank::formats {
namespace {

std::string file_of_random_games(Format format, std::int64_t count) {
    Random random{5};
    const auto writer = Writer::create(format);
    std::string bytes;
    for (; count > 0; --count) {
        Record record{.players = {"Engine A", "Engine B"}, .date = "2024"};
        while (!record.game.position().is_over()) {
            const Bitboard legal = record.game.position().legal_squares();
            record.game.play(legal.any() ? Move{random.pick(legal)} : Move::pass());
        }
        bytes += writer->add(record);
    }
    return bytes + writer->finish();
}

void read_games(benchmark::State& state, Format format) {
    const std::string bytes = file_of_random_games(format, state.range(0));
    while (state.KeepRunningBatch(state.range(0))) {
        Reader reader = Reader::of_text(bytes);
        while (std::optional<Record> record = reader.next()) benchmark::DoNotOptimize(record);
    }
    state.SetItemsProcessed(state.iterations());
}

BENCHMARK_CAPTURE(read_games, wthor, Format::Wthor)->Arg(10'000)->Arg(100'000);
BENCHMARK_CAPTURE(read_games, transcript, Format::Transcript)->Arg(10'000);
BENCHMARK_CAPTURE(read_games, ggf, Format::Ggf)->Arg(10'000);
BENCHMARK_CAPTURE(read_games, sgf, Format::Sgf)->Arg(10'000);
BENCHMARK_CAPTURE(read_games, pgn, Format::Pgn)->Arg(10'000);
BENCHMARK_CAPTURE(read_games, json, Format::Json)->Arg(10'000);

}  // namespace
}  // namespace outflank::formats
