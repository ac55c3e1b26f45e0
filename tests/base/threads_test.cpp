#include "base/system/threads.hpp"

#include <sched.h>

#include "base/system/resources.hpp"
#include "tests/support/catch.hpp"

namespace outflank::system::threads_test {

TEST_CASE("a thread that is started on another core is barred from none", "[threads]") {
    const int cores = usable_cores();
    for (int i = 0; i < 100; ++i) {
        int cores_of_thread = 0;
        start_on_another_core([&] { cores_of_thread = usable_cores(); }).join();
        REQUIRE(cores_of_thread == cores);
    }
    CHECK(usable_cores() == cores);
}

#ifdef __linux__
TEST_CASE("a thread starts even if there is no other core", "[threads]") {
    int cores_of_thread = 0;
    std::thread{[&] {
        cpu_set_t only{};
        CPU_SET(static_cast<std::size_t>(sched_getcpu()), &only);
        sched_setaffinity(0, sizeof only, &only);
        start_on_another_core([&] { cores_of_thread = usable_cores(); }).join();
    }}.join();
    CHECK(cores_of_thread == 1);
}
#endif

}  // namespace outflank::system::threads_test
