#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "player/games/game_adder.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/games/games_options.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

/// A folder also holds files of names, manuals and the like.
constexpr std::array<std::string_view, 11> kGameExtensions{
    ".wtb", ".pgn", ".ggf", ".sgf", ".json", ".jsonl", ".txt", ".csv", ".tsv", ".zip", ".gz"};

std::vector<std::string> game_files_in(const fs::path& folder) {
    std::vector<std::string> files;
    std::string others;
    for (fs::recursive_directory_iterator entry{folder}; entry != fs::end(entry); ++entry) {
        const fs::path& path = entry->path();
        const std::string extension = lower_case(path.extension().string());
        if (path.filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && std::ranges::count(kGameExtensions, extension) > 0) {
            files.push_back(path.string());
        } else if (entry->is_regular_file() && extension != ".jou" && extension != ".trn") {
            append_part(others, ", ", path.filename().string());
        }
    }
    if (files.empty()) throw Error{folder.string() + ": the folder holds no file of games"};
    if (!others.empty())
        report::complain("note: passed over, going by their names: " + excerpt(others));
    std::ranges::sort(files);
    return files;
}

std::vector<std::string> with_folders_listed(const std::vector<std::string>& inputs) {
    std::vector<std::string> listed;
    for (const std::string& input : inputs) {
        std::error_code ignored;
        std::ranges::move(
            fs::is_directory(input, ignored) ? game_files_in(input) : std::vector{input},
            std::back_inserter(listed));
    }
    return listed;
}

ExitStatus add_to_base(const GamesOptions& options) {
    constexpr std::int64_t kBetweenReports = 1000;
    const system::InterruptWatch interrupt;
    Inputs inputs{with_folders_listed(options.inputs), options.settings.rules, interrupt.token()};
    if (!options.named_base) fs::create_directories(options.base_path().parent_path());
    const games::GameBase base{options.base_path(), games::GameBase::Access::Create,
                               patiently(interrupt.token())};
    games::GameAdder adder{base};
    report::StatusLine status;
    std::int64_t added = 0;
    std::int64_t known = 0;
    while (const std::optional<NumberedRecord> next = inputs.next()) {
        const Game& game = next->record.game;
        if (game.start().empties() == game.position().empties()) {
            inputs.refuse(next->record.place, "a position with no moves is no game");
            continue;
        }
        ++(adder.add(next->record) ? added : known);
        if (next->index % kBetweenReports == 0)
            status.show(with_commas(next->index) + " games read");
    }
    status.clear();
    if (interrupt.interrupted()) {
        report::complain("interrupted: the base is as it was");
        return inputs.finish();
    }
    adder.commit();
    const std::int64_t refused = inputs.records_seen() - added - known;
    report::print(options.form == report::Form::Json
                      ? json_line({{"added", added}, {"known", known}, {"refused", refused}})
                      : fmt::format("{} added, {} known already, {} refused\n", with_commas(added),
                                    with_commas(known), with_commas(refused)));
    return inputs.finish();
}

}  // namespace

void add_games_add(Command games) {
    const auto options = std::make_shared<GamesOptions>();
    Command command = games.subcommand("add", "Add games to the base; an INPUT may be a folder");
    add_inputs_argument(command, options->inputs);
    options->add_to(command);
    add_quiet_option(command);
    command.on_run([options] { return add_to_base(*options); });
}

}  // namespace outflank::cli
