#include "protocol/serve.hpp"

#include <algorithm>
#include <memory>
#include <thread>

#include "base/host/streams.hpp"
#include "base/log.hpp"
#include "protocol/cassio/cassio.hpp"
#include "protocol/edax/console.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/nboard/nboard.hpp"
#include "protocol/ugi/ugi.hpp"

namespace outflank::protocol {
namespace {

std::optional<Dialect> greeted_in(std::string_view line) {
    const std::string_view first = Words{line}.peek();
    if (first == "protocol_version") return Dialect::Gtp;
    if (first == "nboard") return Dialect::NBoard;
    if (first == "ugi") return Dialect::Ugi;
    if (first == cassio::kPrefix) return Dialect::Cassio;
    return std::nullopt;
}

std::optional<Dialect> told_by_first_line(std::string_view line) {
    const std::string_view first = Words{line}.peek();
    if (first.empty()) return std::nullopt;
    if (first == "set" || first == "ping") return Dialect::NBoard;
    return greeted_in(line).value_or(Dialect::Gtp);
}

/// Many times the longest game record.
constexpr std::size_t kLongestCommand = std::size_t{1} << 16;

/// Every protocol ignores control characters, and takes a tab for a blank.
std::optional<std::string> read_without_controls(const std::stop_token& stop) {
    for (;;) {
        std::optional<std::string> bytes = system::read_input(stop);
        if (!bytes || bytes->empty()) return bytes;
        std::ranges::replace(*bytes, '\t', ' ');
        std::erase_if(*bytes, [](unsigned char byte) {
            return (byte < ' ' && byte != '\n') || byte == 0x7f;
        });
        if (!bytes->empty()) return bytes;
    }
}

/// Reads the input and hands it to a protocol.
class Server {
public:
    /// Looks at each line until it names the protocol to go on in.
    using Detector = std::optional<Dialect> (*)(std::string_view line);

    Server(const Settings& settings, std::optional<TimeControl> control) : session_{settings} {
        session_.set_time_control(control);
        background_.set_idle_job(
            [this](const std::stop_token& stop) { protocol_->use_idle_time(stop); });
    }

    template <typename Kind, typename... Arguments>
    void speak(const Arguments&... arguments) {
        background_.finish();
        protocol_ =
            std::make_unique<Kind>(Connection{session_, background_, output_}, arguments...);
        protocol_->start();
    }

    void speak(Dialect dialect) {
        switch (dialect) {
            case Dialect::NBoard: speak<nboard::NBoard>(); break;
            case Dialect::Cassio: speak<cassio::Cassio>(); break;
            case Dialect::Ugi: speak<ugi::Ugi>(); break;
            default: speak<gtp::Gtp>();
        }
    }

    void run(Detector detector) {
        // A search may print nothing for hours, and would not notice that its client has gone.
        const std::jthread output_watch{[this](const std::stop_token& done) {
            if (system::await_closed_output(done)) background_.shut_down();
        }};
        LineReader reader{kLongestCommand};
        const std::stop_token stop = background_.shutdown_token();
        Protocol::Next next = Protocol::Next::Continue;
        while (next == Protocol::Next::Continue) {
            const std::optional<InputLine> line =
                reader.next([&] { return read_without_controls(stop); });
            if (!line || stop.stop_requested()) break;
            log_line("> " + printable(line->text));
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
    Output output_{[this] { background_.shut_down(); }};
    std::unique_ptr<Protocol> protocol_;
    /// Last, so that its thread ends before anything that it uses.
    Background background_;
};

}  // namespace

void serve(const Settings& settings, Dialect dialect, std::optional<TimeControl> control) {
    Server server{settings, control};
    server.speak(dialect);
    server.run(dialect == Dialect::ByFirstLine ? told_by_first_line : nullptr);
}

void serve_edax_console(const edax::ConsoleSettings& settings) {
    Server server{settings.session, settings.time_control};
    server.speak<edax::Console>(settings);
    server.run(greeted_in);
}

}  // namespace outflank::protocol
