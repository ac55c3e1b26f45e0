// The commands that speak a GUI's protocol.
#include "protocol/serve.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/session_options.hpp"

namespace outflank::cli {

void add_protocols(Command program) {
    const auto options = std::make_shared<PlayerOptions>();
    Command command = program.subcommand("gtp", "Speak GTP, as with no command at all");
    options->add_to(command);
    command.on_run([options] {
        protocol::Session session{options->load()};
        protocol::serve(session, protocol::Dialect::Gtp);
        return ExitStatus::Done;
    });
}

}  // namespace outflank::cli
