#include "protocol/nboard/game_clocks.hpp"

#include <algorithm>

#include "protocol/words.hpp"

namespace outflank::protocol::nboard {
namespace {

/// A time may be followed by a comma and a count of moves, which does not matter here.
Seconds time_in(std::string_view field) {
    const std::string_view text = field.substr(0, field.find(','));
    return clock_time_in(trimmed(text)).value_or(Seconds{0});
}

/// "main/increment/grace". The grace is not played for, since a game that needs it cannot be won.
std::optional<Clock> clock_in(std::string_view text) {
    const std::string_view main = text.substr(0, text.find('/'));
    const std::string_view rest = text.substr(std::min(main.size() + 1, text.size()));
    const TimeControl control{time_in(main), time_in(rest.substr(0, rest.find('/')))};
    return control == TimeControl{} ? std::nullopt : std::optional{Clock{control}};
}

}  // namespace

Clocks clocks_after(const formats::Record& record) {
    const auto clock_named = [&](std::string_view tag) {
        return clock_in(record.tag(record.tag(tag).empty() ? "GgfTimeControl" : tag));
    };
    Clocks clocks{clock_named("GgfBlackTimeControl"), clock_named("GgfWhiteTimeControl")};
    for (const formats::Ply& ply : formats::plies_of(record)) {
        std::optional<Clock>& clock = clocks[ply.colour];
        if (clock && ply.note.time) clock->spend(std::max(*ply.note.time, Seconds{0}));
    }
    return clocks;
}

}  // namespace outflank::protocol::nboard
