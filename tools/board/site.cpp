#include "tools/board/site.hpp"

#include <random>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tools/page/assets.hpp"

namespace outflank::board {
namespace {

constexpr int kOk = 200;
constexpr int kSeeOther = 303;
constexpr int kForbidden = 403;
constexpr int kNotFound = 404;

constexpr std::string_view kPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string random_path() {
    std::random_device source;
    return fmt::format("/{:08x}{:08x}{:08x}{:08x}/", source(), source(), source(), source());
}

/// In a time that tells nothing of how much matches.
bool starts_with_secret(std::string_view path, std::string_view secret) {
    if (path.size() < secret.size()) return false;
    unsigned differences = 0;
    for (std::size_t i = 0; i < secret.size(); ++i) differences |= path[i] ^ secret[i];
    return differences == 0;
}

/// Another site could have its own name resolve to this machine. Any port will do, since a tunnel
/// may lead here.
bool is_own(const HttpRequest& request) {
    const std::string name = request.host.substr(0, request.host.rfind(':'));
    const std::string origin = "http://" + request.host;
    return (name == "127.0.0.1" || name == "localhost") &&
           request.origin.value_or(origin) == origin;
}

HttpResponse response_of(int status, std::string_view type, std::string_view body,
                         std::string_view policy = kPolicy) {
    return {status,
            {{"Content-Type", fmt::format("{}; charset=utf-8", type)},
             {"Content-Security-Policy", std::string{policy}},
             {"Cache-Control", "no-store"},
             {"Cross-Origin-Resource-Policy", "same-origin"},
             {"Referrer-Policy", "same-origin"},
             {"X-Content-Type-Options", "nosniff"}},
            std::string{body}};
}

}  // namespace

Site::Site(Service& service, int port)
    : service_{service}, port_{port}, secret_{random_path()}, ticket_{random_path()} {}

std::string Site::address() const {
    return fmt::format("http://127.0.0.1:{}{}", port_, secret_);
}

std::string Site::ticket_address() const {
    return fmt::format("http://127.0.0.1:{}{}", port_, ticket_.value_or(""));
}

HttpResponse Site::respond(HttpRequest request) {
    if (!is_own(request))
        return response_of(kForbidden, "text/plain", "outflank answers only its own page.\n");
    const bool has_ticket = ticket_ && starts_with_secret(request.path, *ticket_);
    const bool lacks_slash =
        request.path.size() < secret_.size() && starts_with_secret(request.path + '/', secret_);
    if (has_ticket) ticket_.reset();
    if (has_ticket || lacks_slash) {
        HttpResponse response = response_of(kSeeOther, "text/plain", "");
        response.headers.emplace_back("Location", secret_);
        return response;
    }
    if (!starts_with_secret(request.path, secret_)) {
        return response_of(kForbidden, "text/html", page::stale_html(),
                           "default-src 'none'; script-src 'unsafe-inline'; "
                           "style-src 'unsafe-inline'; frame-ancestors 'none'");
    }
    const std::string name = request.path.substr(secret_.size());
    if (name.empty()) return response_of(kOk, "text/html", page::board_html());
    if (name == "board.js") return response_of(kOk, "text/javascript", page::board_script());
    if (name == "board.css") return response_of(kOk, "text/css", page::board_style());
    if (name == "icon.svg") return response_of(kOk, "image/svg+xml", page::icon());
    if (name != "ask" || !request.is_post)
        return response_of(kNotFound, "text/plain", "There is no such page.\n");
    HttpResponse response = response_of(kOk, "application/jsonl", "");
    response.stream = [this, message = std::move(request.body)](const std::stop_token& stop,
                                                                const SendLine& send) {
        answer(message, stop, send, [this](const Call& call) { return service_.handle(call); });
    };
    return response;
}

}  // namespace outflank::board
