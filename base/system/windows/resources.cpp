#include "base/system/resources.hpp"

#include <algorithm>
#include <bit>

#include <windows.h>

namespace outflank::system {

int usable_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return std::max(std::popcount(allowed), 1);
}

std::uint64_t usable_memory() {
    MEMORYSTATUSEX memory{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&memory);
    return memory.ullTotalPhys;
}

}  // namespace outflank::system
