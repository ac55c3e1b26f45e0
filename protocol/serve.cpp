#include "protocol/serve.hpp"

#include <memory>
#include <thread>

#include "engine/system/streams.hpp"
#include "protocol/cassio/cassio.hpp"
#include "protocol/edax/console.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/log.hpp"
#include "protocol/nboard/nboard.hpp"

namespace outflank::protocol {
namespace {

std::optional<Dialect> greeted_in(std::string_view line) {
    const std::string_view first = Words{line}.peek();
    if (first == "protocol_version") return Dialect::Gtp;
    if (first == "nboard") return Dialect::NBoard;
    if (first == cassio::kPrefix) return Dialect::Cassio;
    return std::nullopt;
}

std::optional<Dialect> told_by_first_line(std::string_view line) {
    const std::string_view first = Words{line}.peek();
    if (first.empty()) return std::nullopt;
    if (first == "set" || first == "ping") return Dialect::NBoard;
    return greeted_in(line).value_or(Dialect::Gtp);
}

/// Reads the input and hands it to a protocol.
class Server {
public:
    /// Looks at each line until it names the protocol to go on in.
    using Detector = std::optional<Dialect> (*)(std::string_view line);

    explicit Server(const SessionOptions& options) : session_{options} {}
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    /// The jobs refer to the protocol and the output, so they end first.
    ~Server() { session_.background().shut_down_and_wait(); }

    template <typename Kind, typename... Arguments>
    void speak(const Arguments&... arguments) {
        session_.background().finish(patience_after(Protocol::Next::Quit));
        protocol_ = std::make_unique<Kind>(session_, output_, arguments...);
        protocol_->start();
    }

    void speak(Dialect dialect) {
        switch (dialect) {
            case Dialect::NBoard: speak<nboard::NBoard>(); break;
            case Dialect::Cassio: speak<cassio::Cassio>(); break;
            default: speak<gtp::Gtp>();
        }
    }

    void run(Detector detector) {
        Background& background = session_.background();
        // A search may print nothing for hours, and would not notice that its client has gone.
        const std::jthread output_watch{[&background](const std::stop_token& stop) {
            if (system::await_closed_output(stop)) background.shut_down();
        }};
        LineReader reader;
        Protocol::Next next = Protocol::Next::Continue;
        while (next == Protocol::Next::Continue) {
            const std::optional<InputLine> line = reader.next(background.shutdown_token());
            if (!line) break;
            log_line("> " + formats::printable(line->text));
            if (const auto dialect = detector != nullptr ? detector(line->text) : std::nullopt) {
                speak(*dialect);
                detector = nullptr;
            }
            next = protocol_->receive(*line);
        }
        protocol_->finish(next);
    }

private:
    Session session_;
    Output output_{session_.background()};
    std::unique_ptr<Protocol> protocol_;
};

}  // namespace

void serve(const SessionOptions& options, Dialect dialect) {
    Server server{options};
    server.speak(dialect);
    server.run(dialect == Dialect::ByFirstLine ? told_by_first_line : nullptr);
}

void serve_edax_console(const edax::Settings& settings) {
    Server server{settings.session};
    server.speak<edax::Console>(settings);
    server.run(greeted_in);
}

}  // namespace outflank::protocol
