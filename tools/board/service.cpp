#include "tools/board/service.hpp"

#include <nlohmann/json.hpp>

#include "base/version.hpp"
#include "protocol/board/analyst.hpp"
#include "protocol/board/referee.hpp"
#include "tools/board/base_requests.hpp"

namespace outflank::board {

Service::Service(ServiceTerms terms, const Notebook& notebook)
    : terms_{std::move(terms)}, notebook_{notebook} {
    // The first tab finds its weights unpacked.
    seat_of("")->session.emplace(terms_.settings);
}

Json Service::handle(const Call& call) {
    const std::string operation = call.operation();
    if (operation == "about") {
        return {{"version", version()},
                {"rules", rule_set(terms_.settings.rules_or_default()).name},
                {"threads", terms_.settings.searcher.threads},
                {"has_base", true}};
    }
    if (operation == "given") {
        if (terms_.given_games.empty()) return nullptr;
        return {{"name", terms_.given_name}, {"text", terms_.given_games}};
    }
    if (std::optional<Json> reply = ask_referee(call)) return *std::move(reply);
    if (std::optional<Json> reply = notebook_.handle(call)) return *std::move(reply);
    if (std::optional<Json> reply = ask_base(terms_.base, call)) return *std::move(reply);

    const std::shared_ptr<Seat> seat = seat_of(call.request.at("tab"));
    const std::scoped_lock lock{seat->mutex};
    if (call.stop.stop_requested()) return nullptr;
    if (!seat->session) {
        Settings settings = terms_.settings;
        settings.seed =
            Random{settings.seed.value_or(0), std::hash<std::string>{}(seat->tab)}.bits();
        seat->session.emplace(settings);
    }
    return operation == "base_puzzle" ? base_puzzle(terms_.base, *seat->session, call)
                                      : ask_analyst(*seat->session, call);
}

/// A tab never says that it has gone, so the seats that have been idle longest are given up.
std::shared_ptr<Service::Seat> Service::seat_of(const std::string& tab) {
    constexpr std::size_t kIdleSeats = 2;
    const std::scoped_lock lock{seats_mutex_};
    const auto own = std::ranges::find_if(
        seats_, [&](const auto& seat) { return seat->tab == tab || seat->tab.empty(); });
    if (own == seats_.end()) {
        seats_.push_front(std::make_shared<Seat>());
    } else {
        seats_.splice(seats_.begin(), seats_, own);
    }
    std::shared_ptr<Seat> seat = seats_.front();
    if (seat->tab != tab) seat->tab = tab;
    std::size_t idle = 0;
    seats_.remove_if(
        [&](const auto& other) { return other.use_count() == 1 && ++idle > kIdleSeats; });
    return seat;
}

}  // namespace outflank::board
