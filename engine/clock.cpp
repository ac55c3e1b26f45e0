#include "engine/clock.hpp"

#include <algorithm>

namespace outflank {

Clock::Clock(TimeControl control) : control_{control}, remaining_{control.main} {
    if (control_.period_moves > 0 && remaining_ <= Seconds{0}) start_period();
}

Seconds Clock::available() const {
    const bool period_follows = control_.period_moves > 0 && period_moves_left_ == 0;
    return period_follows ? remaining_ + control_.period : remaining_;
}

bool Clock::spend(Seconds used) {
    const bool in_time = used <= available();
    remaining_ -= used;
    if (control_.period_moves > 0 && period_moves_left_ == 0 && remaining_ <= Seconds{0}) {
        const Seconds overrun = -remaining_;
        start_period();
        remaining_ -= overrun;
    }
    remaining_ = std::max(remaining_, Seconds{0}) + control_.increment;
    if (period_moves_left_ > 0 && --period_moves_left_ == 0) start_period();
    return in_time;
}

void Clock::set(Seconds remaining, int period_moves_left) {
    remaining_ = remaining;
    period_moves_left_ = period_moves_left;
}

void Clock::start_period() {
    remaining_ = control_.period;
    period_moves_left_ = control_.period_moves;
}

}  // namespace outflank
