#include "tools/match/ggf_clocks.hpp"

#include <fmt/core.h>

#include "formats/fields.hpp"

namespace outflank::match {
namespace {

/// "BLACK WHITE"
constexpr std::string_view kFineClocksTag = "MC";

std::string ggf_duration(Seconds time) {
    const auto exact = std::chrono::round<std::chrono::milliseconds>(time);
    const auto minutes = std::chrono::floor<std::chrono::minutes>(exact);
    const double seconds = Seconds{exact - minutes}.count();
    return fmt::format("{}:{}{}", minutes.count(), seconds < 10 ? "0" : "",
                       formats::decimal_text(seconds));
}

}  // namespace

std::string ggf_clock(const TimeControl& control) {
    const Seconds increment = control.increment + control.period;
    const std::string main = ggf_duration(control.main + control.period);
    return increment > Seconds{0} ? main + '/' + ggf_duration(increment) : main;
}

void set_ggf_clocks(formats::Record& record, const ByColour<std::optional<TimeControl>>& clocks) {
    const std::string black = clocks.black ? ggf_clock(*clocks.black) : "";
    const std::string white = clocks.white ? ggf_clock(*clocks.white) : "";
    if ((black + white).find('.') != std::string::npos) {
        record.set_tag(kFineClocksTag, fmt::format("{} {}", black.empty() ? "none" : black,
                                                   white.empty() ? "none" : white));
    } else if (black == white) {
        record.set_tag("GgfTimeControl", black);
    } else {
        record.set_tag("GgfBlackTimeControl", black);
        record.set_tag("GgfWhiteTimeControl", white);
    }
}

}  // namespace outflank::match
