#include "player/settings.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/system/resources.hpp"
#include "base/text.hpp"
#include "base/values.hpp"
#include "eval/guide/guide.hpp"
#include "eval/weights.hpp"

namespace outflank {
namespace {

constexpr std::string_view kNone = "none";
constexpr std::string_view kEmbedded = "embedded";

int parse_count(std::string_view text, int least, int most = INT32_MAX) {
    return static_cast<int>(parse_integer(text, least, most));
}

Level parse_level(std::string_view text) {
    return Level{parse_count(text, kLowestLevel.count(), kHighestLevel.count())};
}

Confidence parse_confidence(std::string_view text) {
    if (text.ends_with('%')) text.remove_suffix(1);
    return confidence_of_at_least(parse_decimal(text, 1, 100));
}

template <typename T, typename Parse, typename... Range>
void read_limit(std::optional<T>& limit, std::string_view text, Parse parse, Range... range) {
    limit = text == kNone ? std::nullopt : std::optional{T(parse(text, range...))};
}

template <typename T>
std::string show_limit(const std::optional<T>& limit) {
    if (!limit) return std::string{kNone};
    if constexpr (std::is_same_v<T, Confidence>) {
        return std::to_string(level_of(*limit).percent);
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(*limit);
    } else {
        return fmt::format("{}", limit->count());
    }
}

void read_rules(Settings& settings, std::string_view name) {
    settings.rules = rules_named(lower_case(name));
    if (!settings.rules) throw Error{excerpt(name) + " is not othello, reversi or cascade"};
}

void read_cpu(Settings& settings, std::string_view name) {
    const auto cpu = std::ranges::find(kCpus, name, [](Cpu one) { return name_of(one); });
    if (cpu == kCpus.end()) throw Error{excerpt(name) + " is not scalar, avx2, avx512 or neon"};
    require_runnable(*cpu);
    settings.searcher.cpu = *cpu;
}

void read_book(Settings& settings, std::string_view name) {
    settings.book.is_on = name != kNone;
    settings.book.own = name == kNone || name == kEmbedded ? nullptr : book::Book::open(name);
}

std::string show_book(const Settings& settings) {
    if (!settings.book.is_on) return std::string{kNone};
    return settings.book.own ? settings.book.own->name() : std::string{kEmbedded};
}

using Group = Setting::Group;
using Text = std::string_view;

constexpr std::array<Setting, 15> kSettings{{
    {"rules", Group::Game, "NAME", "othello, reversi or cascade", read_rules,
     [](const Settings& s) { return std::string{rule_set(s.rules_or_default()).name}; }},
    {"level", Group::Limit, "1..20", "From a beginner's strength to full strength",
     [](Settings& s, Text text) { read_limit(s.effort.level, text, parse_level); },
     [](const Settings& s) { return show_limit(s.effort.level); }},
    {"depth", Group::Limit, "N", "Look so many moves ahead; 0 is the static evaluation",
     [](Settings& s, Text text) {
         read_limit(s.effort.limits.depth, text, parse_count, 0, INT32_MAX);
     },
     [](const Settings& s) { return show_limit(s.effort.limits.depth); }},
    {"move-time", Group::Limit, "SECONDS", "Search each position for at most so long",
     [](Settings& s, Text text) {
         read_limit(s.effort.limits.move_time, text, parse_decimal, 0, kMostSeconds);
     },
     [](const Settings& s) { return show_limit(s.effort.limits.move_time); }},
    {"nodes", Group::Limit, "N", "Stop each search after about so many nodes",
     [](Settings& s, Text text) {
         read_limit(s.effort.limits.nodes, text, parse_integer, 1, INT64_MAX);
     },
     [](const Settings& s) { return show_limit(s.effort.limits.nodes); }},
    {"confidence", Group::Limit, "PERCENT",
     "Prune what is this sure not to matter; 100 prunes nothing",
     [](Settings& s, Text text) { read_limit(s.effort.limits.confidence, text, parse_confidence); },
     [](const Settings& s) { return show_limit(s.effort.limits.confidence); }},
    {"threads", Group::Engine, "N", "Threads to work with",
     [](Settings& s, Text text) { s.searcher.threads = parse_count(text, 1, kMaxThreads); },
     [](const Settings& s) { return std::to_string(s.searcher.threads); }},
    {"hash", Group::Engine, "MIB", "Transposition memory in all",
     [](Settings& s, Text text) { s.searcher.hash = Mebibytes{parse_count(text, 1)}; },
     [](const Settings& s) { return std::to_string(s.searcher.hash.count()); }},
    {"cpu", Group::Engine, "PATH", "scalar, avx2, avx512 or neon", read_cpu,
     [](const Settings& s) { return std::string{name_of(s.searcher.cpu)}; }},
    {"weights", Group::Engine, "FILE", "Evaluator weights",
     [](Settings& s, Text name) {
         s.searcher.weights = name == kEmbedded ? nullptr : Weights::load(name);
     },
     [](const Settings& s) {
         return std::string{s.searcher.weights ? s.searcher.weights->name() : kEmbedded};
     }},
    {"guide", Group::Engine, "FILE", "The solver's move ordering",
     [](Settings& s, Text name) {
         s.searcher.guide = name == kEmbedded ? nullptr : Guide::read(name);
     },
     [](const Settings& s) {
         return std::string{s.searcher.guide ? s.searcher.guide->name : kEmbedded};
     }},
    {"book", Group::Book, "FILE", "The opening book", read_book, show_book},
    {"book-variety", Group::Book, "DISCS",
     "Vary the opening, at a loss of at most so much in a game",
     [](Settings& s, Text text) {
         s.book.variety = nearest_score(parse_decimal(text, 0, kWipeOut.count()));
     },
     [](const Settings& s) { return fmt::format("{:.2f}", in_discs(s.book.variety)); }},
    {"ponder", Group::Game, "", "Think on the opponent's time",
     [](Settings& s, Text text) { s.ponders = parse_on_or_off(text); },
     [](const Settings& s) { return std::string{s.ponders ? "on" : "off"}; }},
    {"seed", Group::Game, "N", "Fixes every random choice",
     [](Settings& s, Text text) { s.seed = parse_integer(text, 0, INT64_MAX); }, nullptr},
}};

}  // namespace

Settings Settings::for_whole_machine() {
    const auto quarter_of_memory = static_cast<int>(system::usable_memory() >> 22);
    // A thread's stack and tables take about so many mebibytes of address space.
    const int affordable_threads = std::clamp(quarter_of_memory / 12, 1, kMaxThreads);
    const int threads = std::min(system::usable_cores(), affordable_threads);
    // The table takes its memory only as a search fills it.
    const int ample_hash = 128 * std::max(threads, 2);
    return {.searcher = {.threads = threads,
                         .hash = Mebibytes{std::clamp(quarter_of_memory, 1, ample_hash)}}};
}

std::span<const Setting> all_settings() {
    return kSettings;
}

const Setting& setting_named(std::string_view name) {
    const auto setting = std::ranges::find(kSettings, name, &Setting::name);
    if (setting == kSettings.end()) throw Error{"no setting is called " + excerpt(name)};
    return *setting;
}

std::string as_options(const Effort& effort) {
    std::string options;
    for (const Setting& setting : kSettings) {
        if (setting.group != Group::Limit) continue;
        const std::string value = setting.show({.effort = effort});
        if (value != kNone) append_part(options, " ", fmt::format("--{} {}", setting.name, value));
    }
    return options;
}

}  // namespace outflank
