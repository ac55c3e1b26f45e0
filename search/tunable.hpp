// In a tuning build each parameter of tuning.hpp is a variable, listed here.
#pragma once

#include <string_view>
#include <vector>

namespace outflank::tuning {

struct Tunable {
    std::string_view name;
    int* value;
    /// A change that should make a measurable difference; 0 to leave the value alone.
    int step;
};

inline std::vector<Tunable>& tunables() {
    static std::vector<Tunable> all;
    return all;
}

inline int enrol(Tunable tunable, int value) {
    tunables().push_back(tunable);
    return value;
}

}  // namespace outflank::tuning

#define OUTFLANK_TUNABLE(name, value, step) inline int name = enrol({#name, &(name), step}, value)
