#include "base/host/signals.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/record_output.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/cli/work_list.hpp"
#include "tools/commands/commands.hpp"

namespace outflank::cli {
namespace {

struct ConvertOptions {
    WorkOptions work;
    std::optional<formats::Format> format;
    Settings settings;
    std::optional<std::filesystem::path> out;
};

ExitStatus convert_all(const ConvertOptions& options) {
    const system::InterruptWatch interrupt;
    WorkList work{options.work, options.settings.rules, interrupt.token()};
    RecordOutput output{options.format.value(), options.out};
    while (const std::optional<WorkItem> item = work.next()) {
        output.add(item->record, [&](const formats::Refusal& refusal) {
            work.inputs().refuse({}, refusal.what());
        });
    }
    const ExitStatus status = work.finish();
    output.finish(status == ExitStatus::Done);
    return status;
}

}  // namespace

void add_convert(Command program) {
    const auto options = std::make_shared<ConvertOptions>();
    Command command = program.subcommand("convert", "Rewrite games or positions in another format");
    options->work.add_to(command);
    add_format_option(command, options->format).required();
    command.option("--out", "FILE", text_into(options->out), "Write to this file, not to stdout")
        .writes([options](const std::filesystem::path& path) {
            return targets_of(path, options->format.value());
        });
    options->work.add_selection_to(command);
    add_settings(command, options->settings, {"rules"});
    add_quiet_option(command);
    command.on_run([options] { return convert_all(*options); });
}

}  // namespace outflank::cli
