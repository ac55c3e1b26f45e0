// The commands that speak GTP, UGI, NBoard's protocol and Cassio's.
#include "base/host/terminal.hpp"
#include "protocol/serve.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

using protocol::Dialect;

void add_protocol(Command program, const std::string& name, const std::string& description,
                  Dialect dialect) {
    const auto settings = std::make_shared<Settings>();
    Command command = program.subcommand(name, description);
    add_settings(command, *settings, Setting::Group::Limit);
    add_player_settings(command, *settings);
    add_settings(command, *settings, {"ponder"});
    command.on_run([settings, dialect] {
        if (dialect == Dialect::ByFirstLine && system::is_terminal(system::Stream::Input)) {
            report::complain(
                R"(waiting for a GUI's commands; try "outflank play" or "outflank --help")");
        }
        protocol::serve(*settings, dialect);
        return ExitStatus::Done;
    });
}

}  // namespace

void add_protocols(Command program, bool is_default) {
    add_protocol(program, "gtp", "Speak GTP; with no command, the first line selects the protocol",
                 is_default ? Dialect::ByFirstLine : Dialect::Gtp);
    add_protocol(program, "nboard", "Speak NBoard's protocol", Dialect::NBoard);
    add_protocol(program, "cassio", "Speak Cassio's engine protocol", Dialect::Cassio);
    add_protocol(program, "ugi", "Speak the Universal Game Interface", Dialect::Ugi);
}

}  // namespace outflank::cli
