// GTP's framing, and the commands that are about the engine itself.
#include "protocol/gtp/gtp.hpp"

#include <array>
#include <vector>

#include <fmt/core.h>

#include "base/log.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "protocol/gtp/command.hpp"

namespace outflank::protocol::gtp {
namespace {

const std::vector<GtpCommand>& all_commands();

std::string known_command(GtpCall& call) {
    return find_named(all_commands(), call.arguments.word()) != nullptr ? "true" : "false";
}

std::string list_commands(GtpCall& /*call*/) {
    std::string names;
    for (const GtpCommand& command : all_commands()) append_part(names, "\n", command.name);
    return names;
}

constexpr std::array kEngineCommands{
    GtpCommand{"protocol_version", 0, 0, [](GtpCall&) { return std::string{"2"}; }},
    GtpCommand{"name", 0, 0, [](GtpCall&) { return std::string{"outflank"}; }},
    GtpCommand{"version", 0, 0, [](GtpCall&) { return std::string{version()}; }},
    GtpCommand{"known_command", 1, 1, known_command},
    GtpCommand{"list_commands", 0, 0, list_commands},
    GtpCommand{"quit", 0, kAnyNumber, [](GtpCall&) { return std::string{}; }},
};

const std::vector<GtpCommand>& all_commands() {
    static const std::vector<GtpCommand> all = [] {
        std::vector<GtpCommand> joined{kEngineCommands.begin(), kEngineCommands.end()};
        for (const auto table :
             {game_commands(), clock_commands(), gogui_commands(), extension_commands()}) {
            joined.insert(joined.end(), table.begin(), table.end());
        }
        return joined;
    }();
    return all;
}

struct Message {
    std::string id;
    /// Null if it is unknown.
    const GtpCommand* command = nullptr;
    std::string arguments;
    bool too_long = false;
};

Message parse(Words words, bool too_long) {
    Message message{.too_long = too_long};
    const bool has_id = words.peek().find_first_not_of("0123456789") == std::string_view::npos;
    if (has_id && !words.empty()) message.id = words.word();
    if (!words.empty()) message.command = find_named(all_commands(), words.word());
    message.arguments = words.rest();
    return message;
}

std::string run(const Message& message, GtpCall& call) {
    if (message.command == nullptr) throw Error{"unknown command"};
    if (message.too_long) throw SyntaxError{"the line is too long"};
    const int count = call.arguments.count();
    if (count < message.command->fewest_arguments || count > message.command->most_arguments) {
        throw SyntaxError{"the number of arguments is wrong"};
    }
    return within_memory([&] { return message.command->run(call); });
}

void answer(const Message& message, Session& session, GtpState& state, Output& output,
            const std::stop_token& stop) {
    bool streaming = false;
    const auto stream = [&](std::string_view line) {
        output.send(fmt::format("{}{}\n", streaming ? "" : "=" + message.id + " \n", line));
        streaming = true;
    };
    const auto refuse = [&](std::string_view words, const Error& reason) {
        log_line(fmt::format("refused: {}", reason.what()));
        return fmt::format("?{} {}\n\n", message.id, words);
    };
    std::string reply;
    try {
        GtpCall call{session, state, Words{message.arguments}, stop, stream};
        reply = fmt::format("={} {}\n\n", message.id, run(message, call));
    } catch (const SyntaxError& error) {
        reply = refuse("syntax error", error);
    } catch (const IllegalMove& error) {
        reply = refuse("illegal move", error);
    } catch (const Error& error) {
        reply = refuse(error.what(), error);
    }
    output.send(streaming ? "\n" : reply);
}

}  // namespace

Protocol::Next Gtp::receive(const InputLine& line) {
    background().interrupt_analyses();
    if (Words{line.text}.rest() == "# interrupt") background().interrupt();

    const std::size_t comment = line.text.find('#');
    const Words words{std::string_view{line.text}.substr(0, comment)};
    const bool too_long = line.too_long && comment == std::string::npos;
    if (words.empty() && !too_long) return Next::Continue;

    const Message message = parse(words, too_long);
    const bool is_known = message.command != nullptr;
    background().post(
        [this, message](const std::stop_token& stop) {
            answer(message, session(), state_, output(), stop);
        },
        is_known ? message.command->kind : Background::Kind::Task);
    return is_known && !too_long && message.command->name == "quit" ? Next::Quit : Next::Continue;
}

void Gtp::finish(Next /*last*/) {
    background().interrupt_analyses();
    background().finish();
}

}  // namespace outflank::protocol::gtp
