#include "base/system/pages.hpp"

#include <memory>
#include <new>

#include <sys/mman.h>

namespace outflank::system {
namespace {

#ifdef __EMSCRIPTEN__
/// There are none, and room to align one would be real memory.
constexpr std::size_t kHugePage = 64;
#else
constexpr std::size_t kHugePage = std::size_t{2} << 20;
#endif

}  // namespace

Pages::Pages(std::size_t bytes)
    : bytes_{bytes},
      mapping_{mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
                    -1, 0)},
      aligned_{mapping_} {
    if (mapping_ == MAP_FAILED) throw std::bad_alloc{};  // NOLINT(performance-no-int-to-ptr)
    std::size_t space = bytes + kHugePage;
    std::align(kHugePage, bytes, aligned_, space);
    prefer_huge_pages(aligned_, bytes);
}

Pages::~Pages() {
    munmap(mapping_, bytes_ + kHugePage);
}

void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(kHugePage, 1, start, bytes) != nullptr) madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace outflank::system
