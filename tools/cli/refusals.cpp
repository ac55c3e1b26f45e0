#include "tools/cli/refusals.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {
namespace {

constexpr std::int64_t kRefusalsShown = 20;

}  // namespace

void Refusals::report(std::string_view message) {
    if (++count_ <= kRefusalsShown) report::complain(printable(message));
}

ExitStatus Refusals::finish() const {
    if (count_ > kRefusalsShown) {
        report::complain(fmt::format("{} more refusals are not shown ({} in all)",
                                     count_ - kRefusalsShown, count_));
    }
    return count_ > 0 ? ExitStatus::Refused : ExitStatus::Done;
}

}  // namespace outflank::cli
