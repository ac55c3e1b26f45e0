#include "player/games/names.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>
#include <utf8proc.h>

#include "base/text.hpp"

namespace outflank::games {
namespace {

/// Unicode does not take these for a letter and an accent, but people who type them do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kPlainSpellings{{{"ø", "o"},
                                                                                        {"ł", "l"},
                                                                                        {"đ", "d"},
                                                                                        {"ı", "i"},
                                                                                        {"æ", "ae"},
                                                                                        {"œ", "oe"},
                                                                                        {"’", ""},
                                                                                        {"'", ""}}};

std::string without_case_and_accents(std::string_view name) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &mapped,
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                       UTF8PROC_STRIPMARK | UTF8PROC_IGNORE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{mapped, std::free};
    if (size < 0) throw Error{fmt::format("{}: {}", excerpt(name), utf8proc_errmsg(size))};
    std::string text{reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
    for (const auto& [letter, plain] : kPlainSpellings) {
        for (std::size_t at = 0; (at = text.find(letter, at)) != kNowhere;)
            text.replace(at, letter.size(), plain);
    }
    return text;
}

std::vector<std::string> folded_words(std::string_view name) {
    const auto is_of_word = [](char c) {
        return is_alphanumeric(c) || static_cast<unsigned char>(c) >= 0x80;
    };
    const std::string text = without_case_and_accents(printable(name));
    std::vector<std::string> words;
    for (std::size_t start = 0; start < text.size(); ++start) {
        const std::size_t end = skip_while(text, start, is_of_word);
        if (end > start) words.push_back(text.substr(start, end - start));
        start = end;
    }
    std::ranges::sort(words);
    // A handle may be all punctuation.
    if (words.empty() && !trimmed(name).empty()) words.emplace_back(trimmed(name));
    return words;
}

std::vector<NamedPlayer> partly_named(const Database& database, const std::string& table,
                                      std::string_view name) {
    const std::vector<std::string> words = folded_words(name);
    std::vector<NamedPlayer> found;
    for (Statement row{database, "SELECT id, name, folded FROM " + table}; row.next();) {
        if (std::ranges::all_of(words, [&](const std::string& word) {
                return row.text(2).find(word) != kNowhere;
            })) {
            found.push_back({static_cast<std::uint32_t>(row.integer(0)), std::string{row.text(1)}});
        }
    }
    if (found.empty())
        throw Error{fmt::format("none of the base's {} is called {}", table, excerpt(name))};
    return found;
}

}  // namespace

std::string folded_name(std::string_view name) {
    return fmt::format("{}", fmt::join(folded_words(name), " "));
}

NamedPlayer player_named(const Database& database, std::string_view name) {
    constexpr std::size_t kMostListed = 30;
    if (Statement row{database, "SELECT id, name FROM players WHERE folded = ?"};
        row.with(folded_name(name)).next()) {
        return {static_cast<std::uint32_t>(row.integer(0)), std::string{row.text(1)}};
    }
    std::vector<NamedPlayer> players = partly_named(database, "players", name);
    if (players.size() == 1) return players.front();
    std::ranges::sort(players, {}, &NamedPlayer::name);
    std::string message = fmt::format("{} matches {} players:", excerpt(name), players.size());
    for (const NamedPlayer& player :
         std::span{players}.first(std::min(players.size(), kMostListed)))
        message += "\n  " + printable(player.name);
    throw Error{players.size() > kMostListed ? message + "\n  ..." : message};
}

std::set<std::uint32_t> events_named(const Database& database, std::string_view name) {
    std::set<std::uint32_t> ids;
    for (const NamedPlayer& event : partly_named(database, "events", name)) ids.insert(event.id);
    return ids;
}

}  // namespace outflank::games
