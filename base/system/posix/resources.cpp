#include "base/system/resources.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace outflank::system {
namespace {

/// The folders whose limits bind this process: its control group and each one above it.
std::vector<std::filesystem::path> control_groups() {
    std::vector<std::filesystem::path> folders{"/sys/fs/cgroup"};
    std::ifstream memberships{"/proc/self/cgroup"};
    for (std::string line; std::getline(memberships, line);) {
        if (!line.starts_with("0::/")) continue;
        for (const auto& part : std::filesystem::path{line.substr(4)}) {
            folders.push_back(folders.back() / part);
        }
    }
    return folders;
}

/// Nothing if the file is missing or says that there is no limit.
std::optional<std::int64_t> read_limit(const std::filesystem::path& path, int field = 0) {
    std::ifstream file{path};
    std::int64_t value = 0;
    for (int i = 0; i <= field; ++i) file >> value;
    return file && value > 0 ? std::optional{value} : std::nullopt;
}

std::int64_t cores_in_affinity() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

int usable_cores() {
    std::int64_t cores = cores_in_affinity();
    const auto obey = [&](std::optional<std::int64_t> quota, std::optional<std::int64_t> period) {
        if (quota && period) cores = std::min(cores, (*quota + *period - 1) / *period);
    };
    for (const auto& group : control_groups()) {
        obey(read_limit(group / "cpu.max"), read_limit(group / "cpu.max", 1));
        obey(read_limit(group / "cpu/cpu.cfs_quota_us"),
             read_limit(group / "cpu/cpu.cfs_period_us"));
    }
    return static_cast<int>(cores);
}

std::uint64_t usable_memory() {
    std::int64_t bytes = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
    for (const auto& group : control_groups()) {
        for (const char* name : {"memory.max", "memory/memory.limit_in_bytes"}) {
            bytes = std::min(bytes, read_limit(group / name).value_or(bytes));
        }
    }
    rlimit address_space{.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &address_space);
    return std::min<std::uint64_t>(bytes, address_space.rlim_cur);
}

}  // namespace outflank::system
