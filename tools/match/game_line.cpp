#include "tools/match/game_line.hpp"

#include <algorithm>
#include <ctime>
#include <sstream>

#include <fmt/core.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "formats/fields.hpp"
#include "formats/games/ggf.hpp"
#include "formats/reader.hpp"
#include "tools/match/ggf_clocks.hpp"

namespace outflank::match {
namespace {

/// "IDENTITY FORMAT ENGINES GAMES"
constexpr std::string_view kStampTag = "MI";
/// The game's number.
constexpr std::string_view kNumberTag = "MG";
/// "LOSER FAULT REASON"
constexpr std::string_view kForfeitTag = "MF";

std::string_view format_name(bool gauntlet) {
    return gauntlet ? "gauntlet" : "round-robin";
}

[[noreturn]] void refuse_tag(const formats::Record& record, std::string_view tag) {
    throw Error{fmt::format("not a game of a match: its {} tag is {}", tag,
                            record.tag(tag).empty() ? "missing" : excerpt(record.tag(tag)))};
}

Stamp read_stamp(const formats::Record& record) {
    std::istringstream words{std::string{record.tag(kStampTag)}};
    Stamp stamp;
    Schedule& schedule = stamp.schedule;
    std::string format;
    words >> std::hex >> stamp.identity >> std::dec >> format >> schedule.engines >> schedule.games;
    schedule.gauntlet = format == format_name(true);
    if (!words || format != format_name(schedule.gauntlet) || !schedule.is_within_limits()) {
        refuse_tag(record, kStampTag);
    }
    return stamp;
}

std::optional<Forfeit> read_forfeit(const formats::Record& record) {
    if (record.tag(kForfeitTag).empty()) return std::nullopt;
    std::istringstream words{std::string{record.tag(kForfeitTag)}};
    std::string loser;
    std::string fault;
    std::string reason;
    std::getline(words >> loser >> fault >> std::ws, reason);
    const auto* const known = std::find(kFaultNames.begin(), kFaultNames.end(), fault);
    if (known == kFaultNames.end() || (loser != "black" && loser != "white")) {
        refuse_tag(record, kForfeitTag);
    }
    return Forfeit{loser == "black" ? Colour::Black : Colour::White,
                   static_cast<Fault>(known - kFaultNames.begin()), reason};
}

void write_forfeit(formats::Record& record, const Forfeit& forfeit) {
    record.set_tag(kForfeitTag,
                   fmt::format("{} {} {}", forfeit.loser == Colour::Black ? "black" : "white",
                               name_of(forfeit.fault), forfeit.reason));
    record.result = formats::GameResult{.winner = opposite(forfeit.loser)};
    std::string_view termination = formats::tags::kForfeited;
    if (forfeit.fault == Fault::Time) termination = formats::tags::kOutOfTime;
    if (forfeit.fault == Fault::Resignation) termination = formats::tags::kResigned;
    record.set_tag(formats::tags::kTermination, termination);
}

}  // namespace

Stamp Stamp::of(const MatchSettings& settings, std::uint64_t openings_identity) {
    std::string terms{rule_set(settings.rules).name};
    for (const Entrant& entrant : settings.entrants) {
        const TimeControl clock = entrant.clock.value_or(TimeControl{});
        terms +=
            fmt::format("\n{}\n{:.6f} {:.6f} {:.6f} {}",
                        entrant.name.value_or(entrant.command + '\n' + entrant.folder.string()),
                        clock.main.count(), clock.increment.count(), clock.period.count(),
                        entrant.nboard_depth.value_or(Depth{0}).count());
    }
    std::uint64_t identity = openings_identity;
    for (const char byte : terms)
        identity = Random{identity, static_cast<unsigned char>(byte)}.bits();
    return {identity, settings.schedule};
}

GameLine GameLine::parse(std::string_view line) {
    if (!line.starts_with("(;") || !line.ends_with(";)")) {
        throw Error{fmt::format("{} is not a whole game in GGF", excerpt(line))};
    }
    formats::Record record = formats::parse_record(line);
    const Stamp stamp = read_stamp(record);
    const std::optional<Fixture> fixture =
        stamp.schedule.fixture(to_integer(record.tag(kNumberTag)).value_or(0));
    if (!fixture) refuse_tag(record, kNumberTag);
    std::optional<Forfeit> forfeit = read_forfeit(record);
    if (!forfeit && !record.game.position().is_over()) throw Error{"the game is not finished"};
    return {stamp,
            {.fixture = *fixture,
             .names = {printable(record.players.black), printable(record.players.white)},
             .game = std::move(record.game),
             .notes = std::move(record.notes),
             .forfeit = std::move(forfeit)}};
}

std::string GameLine::line() const {
    formats::Record record{.game = played.game, .notes = played.notes, .players = played.names};
    record.set_tag(kStampTag, fmt::format("{:016x} {} {} {}", stamp.identity,
                                          format_name(stamp.schedule.gauntlet),
                                          stamp.schedule.engines, stamp.schedule.games));
    record.set_tag(kNumberTag, std::to_string(played.fixture.number));
    formats::set_date(record, std::to_string(std::time(nullptr)));
    set_ggf_clocks(record, played.clocks);
    if (played.forfeit) write_forfeit(record, *played.forfeit);
    return formats::ggf_of(record) + '\n';
}

bool is_cut_off_game(std::string_view line) {
    constexpr std::string_view kGameStart = "(;GM[Othello]";
    return (line.starts_with(kGameStart) || kGameStart.starts_with(line)) &&
           line.find(";)") == std::string_view::npos;
}

bool is_match_file(std::string_view start) {
    return start.find(fmt::format("]{}[", kStampTag)) != std::string_view::npos;
}

}  // namespace outflank::match
