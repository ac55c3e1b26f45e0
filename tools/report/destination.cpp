#include "tools/report/destination.hpp"

#include "tools/report/output.hpp"

namespace outflank::report {

void Destination::write(std::string_view bytes) {
    if (bytes.empty()) return;
    if (!path_) return print(bytes);
    if (!file_ && !device_) {
        std::error_code ignored;
        if (std::filesystem::is_other(*path_, ignored)) {
            device_.emplace(*path_);
        } else {
            file_.emplace(*path_);
        }
    }
    if (device_) device_->append(bytes);
    if (file_) file_->write(bytes);
}

void Destination::finish() {
    if (file_) file_->commit();
}

}  // namespace outflank::report
