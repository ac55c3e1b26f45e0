// Writing records in the format of `--to`.
#pragma once

#include "formats/writer.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/refusals.hpp"
#include "tools/results/output_file.hpp"

namespace outflank::cli {

Option add_format_option(Command& command, std::optional<formats::Format>& format,
                         const std::string& more_help = "");

/// The file, and any that its format keeps beside it.
[[nodiscard]] std::vector<results::Target> targets_of(const std::filesystem::path& path,
                                                      formats::Format format);

class RecordOutput {
public:
    /// Without a path, it is stdout.
    RecordOutput(formats::Format format, const std::optional<std::filesystem::path>& path)
        : format_{format},
          has_path_{path.has_value()},
          file_{path},
          writer_{formats::Writer::create(format, path)} {}

    /// `refuse` is told of a record that the format cannot hold.
    void add(const formats::Record& record,
             const std::function<void(const formats::Refusal&)>& refuse);

    /// Says on stderr what the format had no room for.
    void finish(bool is_whole);

private:
    formats::Format format_;
    bool has_path_;
    results::OutputFile file_;
    std::unique_ptr<formats::Writer> writer_;
    bool has_records_ = false;
};

}  // namespace outflank::cli
