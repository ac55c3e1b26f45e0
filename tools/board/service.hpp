// The engine behind the page, for any number of tabs at once.
#pragma once

#include <list>
#include <mutex>

#include "player/session.hpp"
#include "protocol/board/call.hpp"
#include "tools/board/notebook.hpp"

namespace outflank::board {

struct ServiceTerms {
    Settings settings;
    std::filesystem::path base;
    /// The games of the command line, as JSON Lines, and what to call them.
    std::string given_games;
    std::string given_name;
};

class Service {
public:
    /// Throws `Error` if the settings do not fit the machine or the rules.
    Service(ServiceTerms terms, const Notebook& notebook);

    /// From any thread.
    [[nodiscard]] Json handle(const Call& call);

private:
    /// Each tab has a table of its own, and runs one search at a time.
    struct Seat {
        std::string tab;
        std::mutex mutex;
        std::optional<Session> session;
    };

    [[nodiscard]] std::shared_ptr<Seat> seat_of(const std::string& tab);

    ServiceTerms terms_;
    const Notebook& notebook_;
    std::mutex seats_mutex_;
    /// The one that was used last comes first.
    std::list<std::shared_ptr<Seat>> seats_;
};

}  // namespace outflank::board
