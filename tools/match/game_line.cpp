#include "tools/match/game_line.hpp"

#include <algorithm>
#include <bit>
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

/// "IDENTITY FORMAT ENGINES GAMES PARTS"
constexpr std::string_view kStampTag = "MI";
/// "NUMBER", or "NUMBER settles K N"
constexpr std::string_view kNumberTag = "MG";
/// "LOSER FAULT REASON"
constexpr std::string_view kForfeitTag = "MF";
/// "COUNT", unless that is 0
constexpr std::string_view kReplaysTag = "MR";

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
    std::uint64_t parts = 0;
    words >> std::hex >> parts;
    stamp.parts = std::bit_cast<decltype(stamp.parts)>(parts);
    return stamp;
}

std::optional<Forfeit> read_forfeit(const formats::Record& record) {
    if (record.tag(kForfeitTag).empty()) return std::nullopt;
    std::istringstream words{std::string{record.tag(kForfeitTag)}};
    std::string loser;
    std::string fault;
    std::string reason;
    std::getline(words >> loser >> fault >> std::ws, reason);
    const auto known = std::find(kFaultNames.begin(), kFaultNames.end(), fault);
    if (known == kFaultNames.end() || (loser != "black" && loser != "white")) {
        refuse_tag(record, kForfeitTag);
    }
    return Forfeit{loser == "black" ? Colour::Black : Colour::White,
                   static_cast<Fault>(known - kFaultNames.begin()), reason};
}

int read_replays(const formats::Record& record) {
    if (record.tag(kReplaysTag).empty()) return 0;
    const int replays = to_integer(record.tag(kReplaysTag)).value_or(0);
    if (replays < 1) refuse_tag(record, kReplaysTag);
    return replays;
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
    const std::string_view rules = rule_set(settings.rules).name;
    std::string terms{rules};
    std::string engines;
    std::string clocks;
    for (const Entrant& entrant : settings.entrants) {
        const TimeControl control = entrant.clock.value_or(TimeControl{});
        const std::string engine =
            entrant.name.value_or(entrant.command + '\n' + entrant.folder.string());
        const std::string clock =
            fmt::format("{:.6f} {:.6f} {:.6f} {}", control.main.count(), control.increment.count(),
                        control.period.count(), entrant.nboard_depth.value_or(Depth{0}).count());
        terms += fmt::format("\n{}\n{}", engine, clock);
        engines += engine + '\n';
        clocks += clock + '\n';
    }
    const auto part = [](std::uint64_t digest) { return static_cast<std::uint16_t>(digest); };
    return {digest_of(terms, openings_identity),
            settings.schedule,
            {part(digest_of(rules)), part(digest_of(engines)), part(digest_of(clocks)),
             part(openings_identity)}};
}

void Stamp::require_same_match(const Stamp& other) const {
    if (identity == other.identity && schedule.engines == other.schedule.engines) {
        if (schedule.gauntlet == other.schedule.gauntlet) return;
        throw Error{"a game of another match: only one of the two is a gauntlet"};
    }
    constexpr std::array kPartNames{"rules", "engines", "clocks or depths", "openings"};
    const bool has_parts = parts != decltype(parts){} && other.parts != decltype(parts){};
    const auto part = std::ranges::mismatch(parts, other.parts).in1 - parts.begin();
    throw Error{fmt::format("a game of another match: the {} differ",
                            has_parts && part < std::ssize(parts)
                                ? kPartNames[part]
                                : "engines, clocks, rules or openings")};
}

GameLine GameLine::parse(std::string_view line) {
    if (!line.starts_with("(;") || !line.ends_with(";)")) {
        throw Error{fmt::format("{} is not a whole game in GGF", excerpt(line))};
    }
    formats::Record record = formats::parse_record(line);
    const Stamp stamp = read_stamp(record);
    std::istringstream words{std::string{record.tag(kNumberTag)}};
    std::int64_t number = 0;
    std::string remark;
    Shard shard;
    words >> number >> remark >> shard.number >> shard.count;
    const std::optional<Fixture> fixture = stamp.schedule.fixture(number);
    if (!fixture || shard.count < 1) refuse_tag(record, kNumberTag);
    std::optional<Forfeit> forfeit = read_forfeit(record);
    const int replays = read_replays(record);
    if (!forfeit && !record.game.position().is_over()) throw Error{"the game is not finished"};
    return {stamp,
            {.fixture = *fixture,
             .names = {printable(record.players.black), printable(record.players.white)},
             .game = std::move(record.game),
             .notes = std::move(record.notes),
             .forfeit = std::move(forfeit),
             .replays = replays},
            remark == "settles" ? std::optional{shard} : std::nullopt};
}

std::string GameLine::line() const {
    formats::Record record{.game = played.game, .notes = played.notes, .players = played.names};
    record.set_tag(kStampTag,
                   fmt::format("{:016x} {} {} {} {:016x}", stamp.identity,
                               format_name(stamp.schedule.gauntlet), stamp.schedule.engines,
                               stamp.schedule.games, std::bit_cast<std::uint64_t>(stamp.parts)));
    record.set_tag(
        kNumberTag,
        std::to_string(played.fixture.number) +
            (settles ? fmt::format(" settles {} {}", settles->number, settles->count) : ""));
    formats::set_date(record, std::to_string(std::time(nullptr)));
    set_ggf_clocks(record, played.clocks);
    if (played.forfeit) write_forfeit(record, *played.forfeit);
    if (played.replays > 0) record.set_tag(kReplaysTag, std::to_string(played.replays));
    return formats::ggf_of(record) + '\n';
}

bool is_cut_off_game(std::string_view line) {
    constexpr std::string_view kGameStart = "(;GM[Othello]";
    return (line.starts_with(kGameStart) || kGameStart.starts_with(line)) &&
           line.find(";)") == std::string_view::npos;
}

bool is_match_file(std::string_view start) {
    return start.find(fmt::format("]CO[{}=", kStampTag)) != std::string_view::npos ||
           start.find(fmt::format("]{}[", kStampTag)) != std::string_view::npos;
}

}  // namespace outflank::match
