// In a tuning build each parameter of tuning.hpp is a variable, listed here. An environment
// variable of its name sets it, so that `outflank match` can test one value against another.
#pragma once

#include <cstdlib>
#include <string>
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
    const char* const given = std::getenv(tunable.name.data());  // NOLINT(concurrency-mt-unsafe)
    return given == nullptr ? value : std::stoi(given);
}

}  // namespace outflank::tuning

#define OUTFLANK_TUNABLE(name, value, step) inline int name = enrol({#name, &(name), step}, value)
