#include "tools/match/ggf_clocks.hpp"

#include <fmt/core.h>

#include "formats/fields.hpp"

namespace outflank::match {
namespace {

std::string ggf_duration(Seconds time) {
    const auto exact = std::chrono::round<std::chrono::milliseconds>(time);
    const auto minutes = std::chrono::floor<std::chrono::minutes>(exact);
    const double seconds = Seconds{exact - minutes}.count();
    return fmt::format("{}:{}{}", minutes.count(), seconds < 10 ? "0" : "",
                       formats::decimal_text(seconds));
}

std::string ggf_clock(const std::optional<TimeControl>& control) {
    if (!control) return "";
    const Seconds increment = control->increment + control->period;
    const std::string main = ggf_duration(control->main + control->period);
    return increment > Seconds{0} ? main + '/' + ggf_duration(increment) : main;
}

}  // namespace

void set_ggf_clocks(formats::Record& record, const ByColour<std::optional<TimeControl>>& clocks) {
    if (clocks.black == clocks.white)
        return record.set_tag("GgfTimeControl", ggf_clock(clocks.black));
    record.set_tag("GgfBlackTimeControl", ggf_clock(clocks.black));
    record.set_tag("GgfWhiteTimeControl", ggf_clock(clocks.white));
}

}  // namespace outflank::match
