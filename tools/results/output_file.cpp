#include "tools/results/output_file.hpp"

#include "player/file_kind.hpp"
#include "tools/report/output.hpp"

namespace outflank::results {

OutputFile::OutputFile(std::optional<std::filesystem::path> path) : path_{std::move(path)} {
    if (!path_) return;
    std::error_code ignored;
    if (std::filesystem::is_other(*path_, ignored)) {
        device_.emplace(*path_);
    } else {
        file_.emplace(*path_);
    }
}

void OutputFile::write(std::string_view bytes) {
    has_contents_ = has_contents_ || !bytes.empty();
    if (!path_) report::print(bytes);
    if (device_) device_->append(bytes);
    if (file_) file_->write(bytes);
}

bool OutputFile::would_keep(bool is_whole) const {
    return !file_ || is_whole || !kind_of_file(*path_);
}

void OutputFile::finish(bool is_whole) {
    if (!would_keep(is_whole)) {
        report::complain(path_->string() + ": left as it was, since the run was not whole");
    } else if (file_ && has_contents_) {
        file_->commit();
    }
}

}  // namespace outflank::results
