// The commands that speak GTP, NBoard's protocol and Cassio's.
#include "engine/system/terminal.hpp"
#include "protocol/serve.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/session_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

using protocol::Dialect;

void add_protocol(Command program, const std::string& name, const std::string& description,
                  Dialect dialect) {
    const auto options = std::make_shared<PlayerOptions>();
    Command command = program.subcommand(name, description);
    options->add_to(command);
    command.flag("--ponder", options->effort.ponders, "Think on the opponent's time");
    command.on_run([options, dialect] {
        if (dialect == Dialect::ByFirstLine && system::is_terminal(system::Stream::Input)) {
            report::complain(
                R"(waiting for a GUI's commands; try "outflank play" or "outflank --help")");
        }
        protocol::serve(options->load(), dialect);
        return ExitStatus::Done;
    });
}

}  // namespace

void add_protocols(Command program, bool is_default) {
    add_protocol(program, "gtp", "Speak GTP; with no command, the first line selects the protocol",
                 is_default ? Dialect::ByFirstLine : Dialect::Gtp);
    add_protocol(program, "nboard", "Speak NBoard's protocol", Dialect::NBoard);
    add_protocol(program, "cassio", "Speak Cassio's engine protocol", Dialect::Cassio);
}

}  // namespace outflank::cli
