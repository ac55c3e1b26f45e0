#include "tools/results/gate.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/system/files.hpp"

namespace outflank::results {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    if (fs::exists(one, ignored))
        return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
    const fs::path place = fs::weakly_canonical(fs::absolute(one, ignored), ignored);
    return !place.empty() && place == fs::weakly_canonical(fs::absolute(other, ignored), ignored);
}

void require_one_purpose(const Target& output, const FileUses& uses) {
    const auto is_output = [&](const fs::path& other) { return is_same_file(output.path, other); };
    const std::string name = output.path.string();
    const bool names_stream = name.starts_with("/dev/") || name.starts_with("/proc/");
    if (std::ranges::count_if(uses.outputs, is_output, &Target::path) > 1 ||
        (!names_stream && is_output("/dev/stdout"))) {
        throw FileClash{name + " is named for two outputs"};
    }
    if (output.writing == Writing::Update) return;
    if (std::ranges::none_of(uses.inputs, is_output) && !is_output("/dev/stdin")) return;
    // A file that is added to would change while it is being read.
    if (output.writing == Writing::Resume || output.writing == Writing::Append) {
        throw FileClash{name + " is an input, and cannot be added to"};
    }
    if (!uses.is_forced) throw FileClash{name + " is an input; add --force to replace it"};
}

void require_dispensable(const Target& output) {
    const std::string name = output.path.string();
    if (output.writing != Writing::Update && system::is_being_written(output.path)) {
        throw Error{name + ": another process is writing to it"};
    }
    const std::optional<FileKind> kind = kind_of_file(output.path);
    if (!kind || output.writing == Writing::Resume) return;
    if (kind != output.kind) {
        throw Error{
            fmt::format("{}: holds {}, not {}; name another file, or add --force to replace it",
                        name, name_of(*kind), name_of(output.kind))};
    }
    if (output.writing == Writing::Create)
        throw Error{name + ": already exists; name another file, or add --force to replace it"};
    if (output.writing == Writing::Start)
        throw Error{name + ": already holds results; add --resume, or --force to replace them"};
}

}  // namespace

void pass_gate(const FileUses& uses) {
    for (const Target& output : uses.outputs) require_one_purpose(output, uses);
    for (const Target& output : uses.outputs) {
        if (!uses.is_forced) {
            require_dispensable(output);
        } else if (output.writing == Writing::Append &&
                   kind_of_file(output.path).value_or(output.kind) != output.kind) {
            system::replace_file(output.path, "");
        }
    }
}

}  // namespace outflank::results
