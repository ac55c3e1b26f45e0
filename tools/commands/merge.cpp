#include "base/system/file_copy.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/match_options.hpp"
#include "tools/match/game_line.hpp"
#include "tools/match/shards.hpp"
#include "tools/report/output.hpp"
#include "tools/results/output_file.hpp"
#include "tools/results/result_lines.hpp"
#include "tools/split/verdict.hpp"

namespace outflank::cli {
namespace {

struct MergeOptions {
    std::vector<std::string> files;
    std::optional<std::filesystem::path> out;
    std::optional<std::string> root;
    Settings settings;
    bool json = false;
    SprtOptions sprt;
};

/// The first file that any command recognises decides.
FileKind kind_among(const std::vector<std::string>& files) {
    for (const std::string& name : files) {
        system::FileCopy file{name};
        const std::optional<FileKind> kind = kind_of_file(name);
        if (kind == FileKind::Book) throw Error{name + ": books are joined by `book merge`"};
        if (kind == FileKind::Match || kind == FileKind::Reviews) return *kind;
        // Its first line may be damaged.
        const std::string_view start = file.fetch(file.bytes().substr(0, std::size_t{1} << 16));
        if (match::is_match_file(start)) return FileKind::Match;
        if (results::holds_result_lines(start)) return FileKind::Solutions;
    }
    throw Error{files.front() +
                ": holds nothing written by `match --out` or `solve --out` or `analyze --out` (OBF "
                "and CSV cannot be merged)"};
}

std::string merge_by_kind(const results::MergeRequest& request, const MergeOptions& options) {
    if (options.root)
        return split::merge_parts(
            read_only_record(*options.root, options.settings.rules).game.position(), request);
    if (kind_among(request.files) == FileKind::Match)
        return match::merge_shards(request, options.sprt.chosen());
    return results::merge_result_lines(request);
}

ExitStatus run_merge(const MergeOptions& options) {
    Refusals refusals;
    results::MergeRequest request{
        .files = options.files,
        .json = options.json,
        .refuse = [&refusals](const std::string& message) { refusals.report(message); }};
    results::OutputFile joined{options.out};
    if (options.out)
        request.write_joined = [&joined](std::string_view bytes) { joined.write(bytes); };
    const std::string summary = merge_by_kind(request, options);
    const ExitStatus status = refusals.finish();
    joined.finish(status == ExitStatus::Done);
    report::print(summary);
    return status;
}

}  // namespace

void add_merge(Command program) {
    const auto options = std::make_shared<MergeOptions>();
    Command command = program.subcommand(
        "merge", "Join the files of shards, and check that nothing is missing or doubled");
    command.option("files", "FILE", append_to(options->files), "What the shards wrote with --out")
        .reads()
        .required()
        .repeatable();
    command.option("--out", "FILE", text_into(options->out), "Write the joined file")
        .writes([options](const std::filesystem::path& path) {
            return std::vector<results::Target>{
                {path, options->root ? FileKind::Solutions : kind_among(options->files)}};
        });
    command
        .option("--root", "INPUT", text_into(options->root),
                "The position that was split: give its score")
        .reads();
    add_settings(command, options->settings, {"rules"});
    command.flag("--json", options->json, "Report in JSON");
    options->sprt.add_to(command);
    add_quiet_option(command);
    command.on_run([options] { return run_merge(*options); });
}

}  // namespace outflank::cli
