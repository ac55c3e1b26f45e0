// Whole-file reading and writing. Failures throw an `Error` that names the file and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "base/stopwatch.hpp"
#include "base/system/descriptor.hpp"

namespace outflank::system {

/// Refuses a file longer than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::uint64_t limit);

/// The next contents of a file, which are written to `FILE.outflank-draft`. Whatever happens, the
/// file holds either its old contents or all of the new. Of two replacements of one file, the
/// second waits until the first is over.
class Replacement {
public:
    /// Is called again and again while it waits, and gives up by returning false.
    using KeepWaiting = std::function<bool(Seconds waited)>;

    /// By default it waits for a few seconds.
    explicit Replacement(std::filesystem::path path, const KeepWaiting& keep_waiting = {});
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    void write(std::string_view bytes);
    void commit();

private:
    [[nodiscard]] bool take_draft();
    void release();
    void flush();

    std::filesystem::path name_;
    /// Where the name leads, if it is a link.
    std::filesystem::path target_;
    std::filesystem::path draft_name_;
    Descriptor draft_;
    bool has_lock_folder_ = false;
    std::string unwritten_;
};

void replace_file(const std::filesystem::path& path, std::string_view contents);

/// Whether an `AppendFile` or a `Replacement` is at work on the file, in any process.
[[nodiscard]] bool is_being_written(const std::filesystem::path& path);

/// Fails as `replace_file` would, before hours are spent on the contents.
void require_replaceable(const std::filesystem::path& path);

}  // namespace outflank::system
