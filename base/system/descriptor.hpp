// The C library's file descriptors, which every system has. Failures leave their cause in `errno`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace outflank::system {

/// Owns a file descriptor.
class Descriptor {
public:
    enum class Access : std::uint8_t { Read, Append };

    Descriptor() = default;
    explicit Descriptor(int number) : number_{number} {}
    /// For bytes as they are. No child inherits it.
    Descriptor(const std::filesystem::path& path, Access access);
    Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    void close();

    /// 0 at the end of the file, and nothing after a failure.
    [[nodiscard]] std::optional<std::size_t> read_some(std::span<char> buffer) const;
    [[nodiscard]] bool write_all(std::string_view bytes) const;
    /// Nothing for a device or a pipe.
    [[nodiscard]] std::optional<std::uint64_t> size() const;
    [[nodiscard]] bool seek(std::uint64_t offset) const;
    [[nodiscard]] bool truncate(std::uint64_t size) const;
    [[nodiscard]] bool flush_to_disk() const;
    enum class Claim : std::uint8_t { Taken, Busy, NoLocks };
    /// Keeps others from claiming the file until it is closed, if its file system has locks.
    [[nodiscard]] Claim claim() const;
    /// Whether the path still leads to this file.
    [[nodiscard]] bool is_named(const std::filesystem::path& path) const;

private:
    int number_ = -1;
};

/// Puts one file in the place of another, even one that is open, in a way that outlasts a power
/// cut.
[[nodiscard]] bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Throws an `Error` such as "my.book: cannot write: No space left on device".
[[noreturn]] void fail_on_file(const std::filesystem::path& path, std::string_view action);

}  // namespace outflank::system
