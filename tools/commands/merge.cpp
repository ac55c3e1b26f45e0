#include "base/system/files.hpp"
#include "base/system/mapped_file.hpp"
#include "player/book/layout.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/setting_options.hpp"
#include "tools/commands/commands.hpp"
#include "tools/commands/match_options.hpp"
#include "tools/match/game_line.hpp"
#include "tools/match/shards.hpp"
#include "tools/report/output.hpp"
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
results::Merged merge_by_kind(const results::MergeRequest& request, const MergeOptions& options) {
    for (const std::string& name : request.files) {
        const system::MappedFile file{name};
        const std::string_view start = file.bytes().substr(0, std::size_t{1} << 16);
        if (start.starts_with(book::kMagic))
            throw Error{name + ": books are joined by `book merge`"};
        if (match::is_match_file(start)) return match::merge_shards(request, options.sprt.chosen());
        if (results::holds_result_lines(start)) return results::merge_result_lines(request);
    }
    throw Error{request.files.front() +
                ": holds nothing written by `match --out` or `solve --out` or `analyze --out` (OBF "
                "cannot be merged)"};
}

ExitStatus run_merge(const MergeOptions& options) {
    if (options.out) {
        // Lines that are refused would be lost if their file were replaced.
        require_not_an_input(*options.out, options.files);
        system::require_replaceable(*options.out);
    }
    Refusals refusals;
    const results::MergeRequest request{
        .files = options.files,
        .wants_joined_file = options.out.has_value(),
        .json = options.json,

        .refuse = [&refusals](const std::string& message) { refusals.report(message); }};
    const results::Merged merged =
        options.root
            ? split::merge_parts(
                  read_only_record(*options.root, options.settings.rules).game.position(), request)
            : merge_by_kind(request, options);
    const ExitStatus status = refusals.finish();
    if (options.out && status != ExitStatus::Done && std::filesystem::exists(*options.out)) {
        report::complain(options.out->string() + ": left as it was, since the merge is not whole");
    } else if (options.out) {
        system::replace_file(*options.out, merged.joined_file);
    }
    report::print(merged.report);
    return status;
}

}  // namespace

void add_merge(Command program) {
    const auto options = std::make_shared<MergeOptions>();
    Command command = program.subcommand(
        "merge", "Join the files of shards, and check that nothing is missing or doubled");
    command.option("files", "FILE", append_to(options->files), "What the shards wrote with --out")
        .required()
        .repeatable();
    command.option("--out", "FILE", text_into(options->out), "Write the joined file");
    command.option("--root", "INPUT", text_into(options->root),
                   "The position that was split: give its score");
    add_settings(command, options->settings, {"rules"});
    command.flag("--json", options->json, "Report in JSON");
    options->sprt.add_to(command);
    command.on_run([options] { return run_merge(*options); });
}

}  // namespace outflank::cli
