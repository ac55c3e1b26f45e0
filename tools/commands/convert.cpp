#include <algorithm>

#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "formats/writer.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/destination.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::cli {
namespace {

struct ConvertOptions {
    std::vector<std::string> inputs;
    formats::Format format = formats::Format::Transcript;
    Settings settings;
    std::optional<int> empties;
    std::optional<std::filesystem::path> out;
    Shard shard;
};

constexpr std::string_view kFormatList = "transcript, obf, ggf, pgn, sgf, wthor, json or svg";

formats::Format parse_format(const std::string& name) {
    const auto* const found = std::ranges::find(formats::kFormatNames, lower_case(name));
    if (found == formats::kFormatNames.end()) {
        throw Error{fmt::format("{} is not {}", excerpt(name), kFormatList)};
    }
    return static_cast<formats::Format>(found - formats::kFormatNames.begin());
}

/// Takes a game back to its position with so many empty squares, where it has no result yet.
void cut_game(formats::Record& record, int empties) {
    const std::optional<Position> position = formats::position_with_empties(record.game, empties);
    if (!position) throw Error{fmt::format("the game has no position with {} empties", empties)};
    if (*position == record.game.position()) return;
    while (record.game.position().empties() < empties) record.game.undo();
    if (record.game.position().must_pass()) record.game.play(Move::pass());
    record.notes.resize(std::min(record.notes.size(), record.game.history().size()));
    record.answers.clear();
    record.result.reset();
}

void report_losses(const formats::Writer& writer, const ConvertOptions& options) {
    std::string parts;
    for (const auto& [part, records] : writer.losses()) {
        parts += fmt::format("{}{} ({})", parts.empty() ? "" : ", ", formats::name_of(part),
                             with_commas(records));
    }
    if (parts.empty()) return;
    report::complain(fmt::format("note: left out of the {} (from so many records): {}",
                                 formats::kFormatNames[static_cast<std::size_t>(options.format)],
                                 parts));
    if (writer.losses().contains(formats::Part::Rules)) {
        report::complain("note: give --rules to read the output");
    }
    if (writer.losses().contains(formats::Part::Players) && !options.out &&
        options.format == formats::Format::Wthor) {
        report::complain("note: with --out FILE, names go to a .JOU and a .TRN beside it");
    }
}

ExitStatus convert_all(const ConvertOptions& options) {
    if (options.out) require_not_an_input(*options.out, options.inputs);
    const system::InterruptWatch interrupt;
    Inputs inputs{options.inputs, options.settings.rules, interrupt.token()};
    const auto writer = formats::Writer::create(options.format, options.out);
    report::Destination destination{options.out};
    bool has_records = false;
    while (std::optional<NumberedRecord> next = inputs.next()) {
        if (!options.shard.includes(next->index)) continue;
        std::string bytes;
        try {
            if (options.empties) cut_game(next->record, *options.empties);
            bytes = writer->add(next->record);
            has_records = true;
        } catch (const Error& error) {
            inputs.refuse(next->record.place, error.what());
        }
        destination.write(bytes);
    }
    if (has_records) destination.write(writer->finish());
    destination.finish();
    report_losses(*writer, options);
    return inputs.finish();
}

}  // namespace

void add_convert(Command program) {
    const auto options = std::make_shared<ConvertOptions>();
    Command command = program.subcommand("convert", "Rewrite games or positions in another format");
    add_inputs_argument(command, options->inputs);
    const auto read_format = [options](const std::string& name) {
        options->format = parse_format(name);
    };
    command.option("--to", "FORMAT", read_format, std::string{kFormatList}).required();
    command.option("--out", "FILE", text_into(options->out), "Write to this file, not to stdout");
    command.option("--empties", "N", integer_into(options->empties, 0, kSquareCount),
                   "Cut each game at its position with so many empty squares");
    add_settings(command, options->settings, {"rules"});
    add_shard_option(command, options->shard);
    command.on_run([options] { return convert_all(*options); });
}

}  // namespace outflank::cli
