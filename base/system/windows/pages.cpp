#include "base/system/pages.hpp"

#include <new>

#include <windows.h>

namespace outflank::system {

/// Large pages need a privilege that users seldom have.
Pages::Pages(std::size_t bytes)
    : bytes_{bytes},
      mapping_{VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)},
      aligned_{mapping_} {
    if (mapping_ == nullptr) throw std::bad_alloc{};
}

Pages::~Pages() {
    VirtualFree(mapping_, 0, MEM_RELEASE);
}

void prefer_huge_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace outflank::system
