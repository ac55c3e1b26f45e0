#include <algorithm>

#include <fmt/core.h>

#include "base/host/signals.hpp"
#include "base/text.hpp"
#include "formats/games/wthor.hpp"
#include "formats/writer.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/cli/work_list.hpp"
#include "tools/commands/commands.hpp"
#include "tools/report/output.hpp"
#include "tools/report/status_line.hpp"
#include "tools/results/output_file.hpp"

namespace outflank::cli {
namespace {

struct ConvertOptions {
    WorkOptions work;
    formats::Format format = formats::Format::Transcript;
    Settings settings;

    std::optional<std::filesystem::path> out;
};

constexpr std::string_view kFormatList = "transcript, obf, ggf, pgn, sgf, wthor, json or svg";

formats::Format parse_format(const std::string& name) {
    const auto* const found = std::ranges::find(formats::kFormatNames, lower_case(name));
    if (found == formats::kFormatNames.end()) {
        throw Error{fmt::format("{} is not {}", excerpt(name), kFormatList)};
    }
    return static_cast<formats::Format>(found - formats::kFormatNames.begin());
}

std::vector<results::Target> targets_of(const std::filesystem::path& path, formats::Format format) {
    std::vector<results::Target> targets{{path, kind_of(format)}};
    if (format != formats::Format::Wthor) return targets;
    for (const formats::wthor::NameFile& names :
         {formats::wthor::kPlayers, formats::wthor::kTournaments}) {
        targets.push_back({std::filesystem::path{path}.replace_extension(names.extension),
                           FileKind::WthorNames, results::Writing::Update});
    }
    return targets;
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
    const system::InterruptWatch interrupt;
    WorkList work{options.work, options.settings.rules, interrupt.token()};
    results::OutputFile file{options.out};
    const auto writer = formats::Writer::create(options.format, options.out);
    bool has_records = false;
    while (const std::optional<WorkItem> item = work.next()) {
        std::string bytes;
        try {
            bytes = writer->add(item->record);
            has_records = true;
        } catch (const Error& error) {
            work.inputs().refuse(item->record.place, error.what());
        }
        file.write(bytes);
    }
    const ExitStatus status = work.finish();
    const bool is_whole = status == ExitStatus::Done;
    if (has_records && file.would_keep(is_whole)) file.write(writer->finish());
    file.finish(is_whole);
    report_losses(*writer, options);
    return status;
}

}  // namespace

void add_convert(Command program) {
    const auto options = std::make_shared<ConvertOptions>();
    Command command = program.subcommand("convert", "Rewrite games or positions in another format");
    options->work.add_to(command);
    const auto read_format = [options](const std::string& name) {
        options->format = parse_format(name);
    };
    command.option("--to", "FORMAT", read_format, std::string{kFormatList}).required();
    command.option("--out", "FILE", text_into(options->out), "Write to this file, not to stdout")
        .writes([options](const std::filesystem::path& path) {
            return targets_of(path, options->format);
        });
    options->work.add_selection_to(command);
    add_settings(command, options->settings, {"rules"});

    add_quiet_option(command);
    command.on_run([options] { return convert_all(*options); });
}

}  // namespace outflank::cli
