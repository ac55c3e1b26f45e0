// Each function adds one command to the program, and lives in the file of that command's name.
#pragma once

#include "tools/cli/command.hpp"

namespace outflank::cli {

void add_analyze(Command program);
void add_bench(Command program);
void add_board(Command program);
void add_book(Command program);
void add_convert(Command program);
void add_edax(Command program);
void add_games(Command program);
void add_match(Command program);
void add_merge(Command program);
void add_openings(Command program);
void add_perft(Command program);
void add_play(Command program);
/// `gtp`, `nboard`, `cassio` and `ugi`. As the default command, `gtp` goes by the first line.
void add_protocols(Command program, bool is_default);
void add_puzzles(Command program);
void add_solve(Command program);
void add_split(Command program);
void add_train(Command program);
/// A command of `train`.
void add_train_guide(Command train);

}  // namespace outflank::cli
