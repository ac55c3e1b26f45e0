// This engine's own commands: rule sets, positions, settings and analysis.
#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/writer.hpp"
#include "player/settings.hpp"
#include "protocol/gtp/command.hpp"

namespace outflank::protocol::gtp {
namespace {

std::string rules(GtpCall& call) {
    if (call.arguments.empty()) return std::string{rule_set(call.session.rules()).name};
    call.session.set("rules", call.arguments.rest());
    call.session.new_game(call.session.rules());
    return {};
}

std::string position(GtpCall& call) {
    call.session.start_game(
        Game{formats::parse_board_field(call.arguments.rest(), call.session.rules())});
    return {};
}

formats::Format read_text_format(Words& arguments) {
    if (arguments.empty()) return formats::Format::Transcript;
    return formats::text_format_named(arguments.keyword());
}

std::string game_so_far(GtpCall& call) {
    const auto writer = formats::Writer::create(read_text_format(call.arguments));
    std::string text = writer->add({.game = call.session.game()});
    text += writer->finish();
    // An empty line would end the reply.
    const auto is_empty_line = [](char a, char b) { return a == '\n' && b == '\n'; };
    text.erase(std::unique(text.begin(), text.end(), is_empty_line), text.end());
    return std::string{trimmed(text)};
}

std::string set(GtpCall& call) {
    std::string list;
    if (call.arguments.empty()) {
        for (const Setting& setting : all_settings()) {
            if (setting.show == nullptr) continue;
            append_part(list, "\n",
                        fmt::format("{} {}", setting.name, setting.show(call.session.settings())));
        }
    } else {
        const std::string name = call.arguments.keyword();
        call.session.set(name, call.arguments.rest());
    }
    return list;
}

std::string solve(GtpCall& call) {
    const Result result = call.session.search({.position = call.session.position()}, call.stop);
    if (!result.exact) throw Error{"interrupted"};
    const Move move = result.lines.empty() ? Move::pass() : result.lines.front().move;
    return fmt::format("{} {}", vertex(move), to_discs(result.score).count());
}

/// Lets a match runner record what `genmove` thought, which the standard reply has no room for.
std::string evaluation(GtpCall& call) {
    const std::optional<Score> score = call.session.last_score();
    if (!score) throw Error{"no move has been generated"};
    return fmt::format("{:+.2f}", in_discs(*score));
}

int read_move_count(Words& arguments) {
    return arguments.empty() ? 1 : arguments.integer(1, std::numeric_limits<int>::max());
}

std::string describe(const Line& line, const Result& result) {
    if (line.book) {
        return fmt::format("{} {} depth {} book {} pv {}", vertex(line.move), score_text(line),
                           line.book->depth.count(), line.book->games, vertices(line.pv));
    }
    return fmt::format("{} {} depth {} confidence {} pv {}", vertex(line.move), score_text(line),
                       result.depth.count(), level_of(result.confidence).percent,
                       vertices(line.pv));
}

Result evaluate(GtpCall& call, int move_count) {
    return call.session.evaluate(call.session.position(), move_count, call.stop);
}

std::string hint(GtpCall& call) {
    const Result result = evaluate(call, read_move_count(call.arguments));
    std::string rows;
    for (const Line& line : result.lines) append_part(rows, "\n", describe(line, result));
    return rows;
}

std::string scores(GtpCall& call) {
    std::string pairs;
    for (const Line& line : evaluate(call, kAllMoves).lines) {
        append_part(pairs, " ", vertex(line.move) + ' ' + score_text(line));
    }
    return pairs;
}

std::string principal_variation(GtpCall& call) {
    const Result result = evaluate(call, 1);
    return result.lines.empty() ? "" : vertices(result.lines.front().pv);
}

/// One line for each pass, deeper and deeper until the position is solved or any line arrives.
std::string analyze(GtpCall& call) {
    const auto report = [&call](const Result& result) {
        std::string row =
            fmt::format("nodes {} seconds {:.3f}", result.nodes, result.elapsed.count());
        for (const Line& line : result.lines) row += " move " + describe(line, result);
        call.stream("info " + row);
    };
    const Request request{.position = call.session.position(),
                          .move_count = read_move_count(call.arguments)};
    call.session.search(request, call.stop, {.on_pass = report});
    return {};
}

constexpr std::array kExtensionCommands{
    GtpCommand{"outflank-rules", 0, 1, rules},
    GtpCommand{"outflank-position", 1, kAnyNumber, position},
    GtpCommand{"outflank-game", 0, 1, game_so_far},
    GtpCommand{"outflank-set", 0, kAnyNumber, set},
    GtpCommand{"outflank-solve", 0, 0, solve},
    GtpCommand{"outflank-evaluation", 0, 0, evaluation},
    GtpCommand{"outflank-hint", 0, 1, hint},
    GtpCommand{"outflank-scores", 0, 0, scores},
    GtpCommand{"outflank-pv", 0, 0, principal_variation},
    GtpCommand{"outflank-analyze", 0, 1, analyze, Background::Kind::Analysis},
};

}  // namespace

std::span<const GtpCommand> extension_commands() {
    return kExtensionCommands;
}

}  // namespace outflank::protocol::gtp
