#include "protocol/serve.hpp"

#include <memory>
#include <thread>

#include "engine/system/streams.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/log.hpp"

namespace outflank::protocol {

void serve(Session& session, Dialect /*dialect*/) {
    Background& background = session.background();
    // A search may print nothing for hours, and would not notice that its client has gone.
    const std::jthread output_watch{[&background](const std::stop_token& stop) {
        if (system::await_closed_output(stop)) background.shut_down();
    }};
    Output output{background};
    const auto protocol = std::make_unique<gtp::Gtp>(session, output);
    try {
        LineReader reader;
        Protocol::Next next = Protocol::Next::Continue;
        while (next == Protocol::Next::Continue) {
            const std::optional<InputLine> line = reader.next(background.shutdown_token());
            if (!line) break;
            log_line("> " + line->text);
            next = protocol->receive(*line);
        }
        protocol->finish(next);
    } catch (...) {
        // The jobs refer to the protocol, so they must end first.
        background.shut_down();
        background.finish();
        throw;
    }
}

}  // namespace outflank::protocol
