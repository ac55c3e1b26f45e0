#include "protocol/session/settings.hpp"

#include <array>
#include <limits>

#include <fmt/core.h>

#include "eval/weights.hpp"
#include "protocol/session/protocol.hpp"
#include "protocol/session/words.hpp"

namespace outflank::protocol {
namespace {

constexpr int kLargestSetting = std::numeric_limits<int>::max();
constexpr std::int64_t kLargestTally = std::numeric_limits<std::int64_t>::max();
constexpr std::string_view kNone = "none";
constexpr std::string_view kEmbedded = "embedded";

/// What the settings are read from and written to: a copy, until all is known to be well.
struct Values {
    SearcherOptions searcher;
    Effort effort;
    BookUse book;
    Rules rules;
    std::optional<std::uint64_t> seed;
};

/// A path may have blanks in it.
enum class Kind : bool { Word, Path };

struct Setting {
    std::string_view name;
    void (*read)(Values&, Words&);
    /// Null for a setting that is not kept.
    std::string (*show)(const Values&);
    Kind kind = Kind::Word;
};

template <typename T, typename Reader>
void read_limit(std::optional<T>& limit, const Words& value, Reader read) {
    limit = value.peek() == kNone ? std::nullopt : std::optional{T(read())};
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

void read_rules(Values& values, Words& value) {
    const std::optional<Rules> rules = rules_named(lower_case(value.peek()));
    if (!rules) throw Error{excerpt(value.peek()) + " is not othello, reversi or cascade"};
    values.rules = *rules;
}

void read_cpu(Values& values, Words& value) {
    for (const Cpu cpu : kCpus) {
        if (name_of(cpu) != value.peek()) continue;
        values.searcher.cpu = cpu;
        return;
    }
    throw Error{excerpt(value.peek()) + " is not scalar, avx2, avx512 or neon"};
}

void read_book(Values& values, Words& value) {
    const std::string_view name = value.rest();
    values.book.is_on = name != kNone;
    values.book.own = name == kNone || name == kEmbedded ? nullptr : book::Book::open(name);
    if (values.book.own) values.book.own->require_fit_for(values.rules);
}

std::string show_book(const Values& values) {
    if (!values.book.is_on) return std::string{kNone};
    return values.book.own ? values.book.own->name() : std::string{kEmbedded};
}

constexpr std::array<Setting, 14> kSettings{{
    {"rules", read_rules, [](const Values& v) { return std::string{rule_set(v.rules).name}; }},
    {"level",
     [](Values& v, Words& w) {
         read_limit(v.effort.level, w,
                    [&] { return w.integer(kLowestLevel.count(), kHighestLevel.count()); });
     },
     [](const Values& v) { return show_limit(v.effort.level); }},
    {"depth",
     [](Values& v, Words& w) {
         read_limit(v.effort.limits.depth, w, [&] { return w.integer(0, kLargestSetting); });
     },
     [](const Values& v) { return show_limit(v.effort.limits.depth); }},
    {"move-time",
     [](Values& v, Words& w) {
         read_limit(v.effort.limits.move_time, w, [&] { return w.seconds(); });
     },
     [](const Values& v) { return show_limit(v.effort.limits.move_time); }},
    {"nodes",
     [](Values& v, Words& w) {
         read_limit(v.effort.limits.nodes, w, [&] { return w.large_integer(1, kLargestTally); });
     },
     [](const Values& v) { return show_limit(v.effort.limits.nodes); }},
    {"confidence",
     [](Values& v, Words& w) {
         Words number{w.peek().substr(0, w.peek().size() - (w.peek().ends_with('%') ? 1 : 0))};
         read_limit(v.effort.limits.confidence, w,
                    [&] { return confidence_of_at_least(number.decimal(1, 100)); });
     },
     [](const Values& v) { return show_limit(v.effort.limits.confidence); }},
    {"threads", [](Values& v, Words& w) { v.searcher.threads = w.integer(1, kMaxThreads); },
     [](const Values& v) { return std::to_string(v.searcher.threads); }},
    {"hash",
     [](Values& v, Words& w) { v.searcher.hash = Mebibytes{w.integer(1, kLargestSetting)}; },
     [](const Values& v) { return std::to_string(v.searcher.hash.count()); }},
    {"cpu", read_cpu, [](const Values& v) { return std::string{name_of(v.searcher.cpu)}; }},
    {"weights",
     [](Values& v, Words& w) {
         v.searcher.weights = w.rest() == kEmbedded ? nullptr : Weights::load(w.rest());
     },
     [](const Values& v) {
         return v.searcher.weights ? v.searcher.weights->name() : std::string{kEmbedded};
     },
     Kind::Path},
    {"book", read_book, show_book, Kind::Path},
    {"book-variety",
     [](Values& v, Words& w) { v.book.variety = nearest_score(w.decimal(0, kWipeOut.count())); },
     [](const Values& v) { return fmt::format("{:.2f}", in_discs(v.book.variety)); }},
    {"ponder", [](Values& v, Words& w) { v.effort.ponders = w.on_or_off(); },
     [](const Values& v) { return std::string{v.effort.ponders ? "on" : "off"}; }},
    {"seed", [](Values& v, Words& w) { v.seed = w.large_integer(0, kLargestTally); }, nullptr},
}};

Values values_of(Session& session) {
    return {session.searcher_options(), session.effort(), session.book_use(), session.rules()};
}

}  // namespace

void change_setting(Session& session, std::string_view name, std::string_view value) {
    const Setting* const setting = find_named(kSettings, name);
    if (setting == nullptr) throw Error{"no setting is called " + excerpt(name)};
    Values values = values_of(session);
    try {
        Words words{value};
        if (words.count() > 1 && setting->kind == Kind::Word) throw Error{"it takes one value"};
        setting->read(values, words);
        session.set_searcher_options(values.searcher);
        if (values.rules != session.rules()) session.new_game(values.rules);
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
    session.effort() = values.effort;
    session.set_book_use(values.book);
    if (values.seed) session.set_seed(*values.seed);
}

std::vector<SettingValue> list_settings(Session& session) {
    const Values values = values_of(session);
    std::vector<SettingValue> list;
    for (const Setting& setting : kSettings) {
        if (setting.show != nullptr) list.push_back({setting.name, setting.show(values)});
    }
    return list;
}

}  // namespace outflank::protocol
