#include "tools/commands/program.hpp"

#include <new>

#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/host/streams.hpp"
#include "base/log.hpp"
#include "base/version.hpp"
#include "engine/cpu.hpp"
#include "eval/embedded.hpp"
#include "eval/weights_file.hpp"
#include "tools/cli/readers.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/default_command.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

std::string describe_version() {
    const auto identity = [](FlipRule rule) {
        return WeightsFile::checksum_in(embedded_weights(rule));
    };
    return fmt::format("outflank {}\ncpu: {}\nweights: {:08x} (othello, reversi), {:08x} (cascade)",
                       version(), name_of(best_cpu()), identity(FlipRule::Lines),
                       identity(FlipRule::Chain));
}

ExitStatus parse_and_run(Invocation invocation) {
    CommandLine command_line{"An Othello engine and exact endgame solver.", describe_version};
    Command program = command_line.root();
    std::optional<std::filesystem::path> log_file;
    bool verbose = false;
    program.option("--log", "FILE", text_into(log_file), "Add a log to this file")
        .writes(FileKind::Log, results::Writing::Append);
    program.flag("--verbose", verbose, "Write the log to stderr");
    add_analyze(program);
    add_bench(program);
    add_book(program);
    add_convert(program);
#ifdef OUTFLANK_GAME_BASE
    add_board(program);
    add_games(program);
#endif
    add_match(program);
    add_merge(program);
    add_openings(program);
    add_perft(program);
    add_play(program);
    add_puzzles(program);
    add_protocols(program, invocation.is_default);
    add_edax(program);
    add_solve(program);
    add_split(program);
    add_train(program);

    const Command::Action action = command_line.parse(std::move(invocation.arguments));
    start_log(log_file, verbose);
    return action();
}

}  // namespace

ExitStatus run_program(std::vector<std::string> arguments) {
    system::prepare_standard_streams();
    system::ignore_broken_pipes();
    try {
        return parse_and_run(interpret_invocation(std::move(arguments)));
    } catch (const report::OutputClosed&) {
        return ExitStatus::OutputClosed;
    } catch (const UsageError& error) {
        report::complain(fmt::format("{} (see --help)", error.what()));
        return ExitStatus::WrongUsage;
    } catch (const std::bad_alloc&) {
        report::complain("out of memory");
    } catch (const std::exception& error) {
        report::complain(error.what());
    }
    return ExitStatus::Refused;
}

}  // namespace outflank::cli
