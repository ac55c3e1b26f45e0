#pragma once

#include <utility>

namespace outflank::system {

/// Owns a file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_{number} {}
    Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    /// Negative once closed.
    [[nodiscard]] int number() const { return number_; }
    void close();

private:
    int number_ = -1;
};

}  // namespace outflank::system
