#include "protocol/ugi/go_terms.hpp"

#include <algorithm>
#include <limits>

namespace outflank::protocol::ugi {
namespace {

/// A client whose player has overstepped may send less than nothing.
Seconds read_milliseconds(Words& arguments) {
    return Seconds{std::max(arguments.decimal(-kMostSeconds, kMostSeconds), 0.0) / 1000};
}

template <typename T>
void lower_to(std::optional<T>& limit, const std::optional<T>& other) {
    if (other) limit = std::min(limit.value_or(*other), *other);
}

}  // namespace

GoTerms GoTerms::read(Words arguments, Colour mover) {
    const std::string own = mover == Colour::Black ? "p1" : "p2";
    GoTerms terms;
    std::optional<Seconds> left;
    Seconds increment{0};
    int moves_to_go = 0;
    while (!arguments.empty()) {
        const std::string name = arguments.keyword();
        if (name == "infinite") {
            terms.is_infinite = true;
        } else if (name == "depth") {
            terms.depth = Depth{arguments.integer(0, std::numeric_limits<int>::max())};
        } else if (name == "nodes") {
            terms.nodes = arguments.large_integer(1, std::numeric_limits<std::int64_t>::max());
        } else if (name == "movestogo") {
            moves_to_go = arguments.integer(0, std::numeric_limits<int>::max());
        } else if (name == "movetime") {
            terms.move_time = read_milliseconds(arguments);
        } else if (name == "p1time" || name == "p2time" || name == "p1inc" || name == "p2inc") {
            const Seconds time = read_milliseconds(arguments);
            if (name == own + "time") left = time;
            if (name == own + "inc") increment = time;
        } else {
            throw Error{"no limit is called " + excerpt(name)};
        }
    }
    if (left) {
        terms.clock.emplace(TimeControl{.main = *left, .increment = increment});
        terms.clock->set(*left, moves_to_go);
    } else if (terms.move_time) {
        // Runners forfeit a move that takes longer, so it gets a clock's allowance for lag.
        terms.clock.emplace(TimeControl{.period = *terms.move_time, .period_moves = 1});
    }
    return terms;
}

Limits GoTerms::tighten(Limits limits) const {
    lower_to(limits.depth, depth);
    lower_to(limits.nodes, nodes);
    lower_to(limits.move_time, move_time);
    return limits;
}

}  // namespace outflank::protocol::ugi
