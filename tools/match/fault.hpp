// The ways to lose a game without playing it out.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace outflank::match {

/// All but a resignation are forfeits.
enum class Fault : std::uint8_t { IllegalMove, Refusal, Crash, Hang, Flood, Time, Resignation };

/// As files and reports spell them.
inline constexpr std::array<std::string_view, 7> kFaultNames{
    "illegal", "refusal", "crash", "hang", "flood", "time", "resignation"};

[[nodiscard]] constexpr std::string_view name_of(Fault fault) {
    return kFaultNames[static_cast<int>(fault)];
}

/// The message says what the engine did, such as "ended with signal 11".
class EngineFault : public Error {
public:
    EngineFault(Fault fault, const std::string& what) : Error{what}, fault_{fault} {}

    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

}  // namespace outflank::match
