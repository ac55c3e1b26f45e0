// What the server answers, and to whom.
#pragma once

#include "tools/board/http_server.hpp"
#include "tools/board/service.hpp"

namespace outflank::board {

class Site {
public:
    Site(Service& service, int port);

    /// Of the page. It holds a secret, which is new for each run.
    [[nodiscard]] std::string address() const;
    /// Leads there once. Other users can read a browser's command line, so it gets only this.
    [[nodiscard]] std::string ticket_address() const;

    [[nodiscard]] HttpResponse respond(HttpRequest request);

private:
    Service& service_;
    int port_;
    /// These are paths, from a slash to a slash.
    std::string secret_;
    std::optional<std::string> ticket_;
};

}  // namespace outflank::board
