#include <fmt/core.h>

#include "base/host/browser.hpp"
#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "formats/games/json.hpp"
#include "tools/board/site.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/games/games_options.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

constexpr int kHighestPort = 65'535;

struct BoardOptions : GamesOptions {
    std::optional<int> port;
    bool opens_no_browser = false;
};

/// Nothing if there were inputs, and all were refused.
std::optional<board::ServiceTerms> terms_of(const BoardOptions& options,
                                            const std::stop_token& interrupt) {
    board::ServiceTerms terms{.settings = options.settings, .base = options.base_path()};
    if (options.inputs.empty()) return terms;
    Inputs inputs{options.inputs, options.settings.rules, interrupt};
    while (const std::optional<NumberedRecord> next = inputs.next()) {
        terms.given_games += formats::json_line_of(next->record);
        // The page sends them back, to pick one.
        if (terms.given_games.size() > board::kLongestRequest / 2)
            throw Error{"these are too many games to open at once: use `outflank games add`"};
    }
    std::ignore = inputs.finish();
    terms.given_name = std::filesystem::path{options.inputs.front()}.filename().string();
    return terms.given_games.empty() ? std::nullopt : std::optional{std::move(terms)};
}

/// On the last run's port, tabs that are still open can find the server again.
int take_port(board::HttpServer& server, std::optional<int> asked,
              const board::Notebook& notebook) {
    constexpr std::string_view kFile = "port.txt";
    const int last = to_integer(trimmed(notebook.read(kFile))).value_or(0);
    std::optional<int> port = server.listen(asked.value_or(std::clamp(last, 0, kHighestPort)));
    if (!port && !asked) port = server.listen(0);
    if (!port) throw Error{fmt::format("port {} is in use, or is not allowed", asked.value_or(0))};
    try {
        if (!asked && last == 0) notebook.write(kFile, fmt::format("{}\n", *port));
    } catch (const Error& error) {
        report::complain(fmt::format("note: {}", error.what()));
    }
    return *port;
}

ExitStatus run_board(const BoardOptions& options) {
    const system::InterruptWatch interrupt;
    std::optional<board::ServiceTerms> terms = terms_of(options, interrupt.token());
    if (!terms) return ExitStatus::Refused;
    const board::Notebook notebook{user_data_folder() / "outflank/board"};
    board::Service service{*std::move(terms), notebook};
    board::HttpServer server{board::kLongestRequest};
    board::Site site{service, take_port(server, options.port, notebook)};
    report::print(site.address() + '\n');
    const bool is_opened =
        !options.opens_no_browser && system::open_in_browser(site.ticket_address());
    report::complain(is_opened ? "the board is opening in your browser; Ctrl-C ends it"
                               : "open this address in a browser; Ctrl-C ends the board");
    server.serve([&](board::HttpRequest request) { return site.respond(std::move(request)); },
                 interrupt.token());
    return ExitStatus::Done;
}

}  // namespace

void add_board(Command program) {
    const auto options = std::make_shared<BoardOptions>();
    Command command = program.subcommand("board", "Analyse, review, play and drill in a browser");
    options->add_input_to(command, "Games or positions to open");
    options->add_base_to(command);
    command.option("--port", "N", integer_into(options->port, 0, kHighestPort),
                   "Listen on this port of 127.0.0.1 (default: a free one)");
    command.flag("--no-open", options->opens_no_browser, "Only print the address");
    add_player_settings(command, options->settings);
    command.on_run([options] { return run_board(*options); });
}

}  // namespace outflank::cli
