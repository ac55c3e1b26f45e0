#pragma once

#include <cstddef>
#include <span>

namespace outflank::system {

/// A large block of zeroed memory, in huge pages where the system grants them. A page costs
/// nothing until it is touched.
class Pages {
public:
    /// Throws `std::bad_alloc`.
    explicit Pages(std::size_t bytes);
    Pages(const Pages&) = delete;
    Pages& operator=(const Pages&) = delete;
    ~Pages();

    /// For types whose all-zero bytes are a valid value.
    template <typename T>
    [[nodiscard]] std::span<T> as() const {
        return {static_cast<T*>(aligned_), bytes_ / sizeof(T)};
    }

private:
    std::size_t bytes_;
    void* mapping_;
    void* aligned_;
};

/// The same wish for other memory, before it is first touched.
void prefer_huge_pages(void* start, std::size_t bytes);

}  // namespace outflank::system
