#pragma once

#include "engine/cpu.hpp"
#include "tests/support/catch.hpp"

namespace outflank::test {

/// A path of another architecture.
inline Cpu foreign_cpu() {
    return can_run(Cpu::Neon) ? Cpu::Avx2 : Cpu::Neon;
}

}  // namespace outflank::test

#define TEST_CASE_ON(name, check, cpu, suffix)                                           \
    TEST_CASE(name " (" suffix ")") {                                                    \
        if (!can_run(cpu)) return skip("this processor cannot run the " suffix " path"); \
        check(cpu);                                                                      \
    }

/// A test case for each CPU path, which calls `check(cpu)` or is skipped by name.
#define TEST_CASE_ON_EACH_CPU(name, check)           \
    TEST_CASE_ON(name, check, Cpu::Scalar, "scalar") \
    TEST_CASE_ON(name, check, Cpu::Avx2, "avx2")     \
    TEST_CASE_ON(name, check, Cpu::Avx512, "avx512") \
    TEST_CASE_ON(name, check, Cpu::Neon, "neon")
