#include "engine/system/files.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/inputs.hpp"
#include "tools/cli/match_options.hpp"
#include "tools/cli/readers.hpp"
#include "tools/cli/shared_options.hpp"
#include "tools/merge/merger.hpp"
#include "tools/report/output.hpp"
#include "tools/split/verdict.hpp"

namespace outflank::cli {
namespace {

struct MergeOptions {
    std::vector<std::string> files;
    std::optional<std::filesystem::path> out;
    std::optional<std::string> root;
    std::optional<Rules> rules;
    bool json = false;
    SprtOptions sprt;
};

ExitStatus run_merge(const MergeOptions& options) {
    if (options.out) {
        // Lines that are refused would be lost if their file were replaced.
        require_not_an_input(*options.out, options.files);
        system::require_replaceable(*options.out);
    }
    Refusals refusals;
    const merge::Request request{
        .files = {options.files.begin(), options.files.end()},
        .wants_joined_file = options.out.has_value(),
        .json = options.json,
        .sprt = options.sprt.chosen(),
        .refuse = [&refusals](const std::string& message) { refusals.report(message); }};
    const merge::Merged merged =
        options.root ? split::merge_parts(
                           read_only_record(*options.root, options.rules).game.position(), request)
                     : merge::merger_for(request.files).merge(request);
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
    add_rules_option(command, options->rules);
    command.flag("--json", options->json, "Report in JSON");
    options->sprt.add_to(command);
    command.on_run([options] { return run_merge(*options); });
}

}  // namespace outflank::cli
