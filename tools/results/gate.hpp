// Every file that a command is to write passes here before any work is done.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "base/error.hpp"
#include "player/file_kind.hpp"

namespace outflank::results {

/// What becomes of a file of the same kind that is already there.
enum class Writing : std::uint8_t {
    Replace,  ///< It goes, once the new one is whole.
    Create,   ///< It is too dear to be replaced unasked.
    Start,    ///< The same, for a journal, which could be resumed instead.
    Resume,   ///< The journal checks each of its lines, and adds more.
    Update,   ///< It is taken in and added to, so it may be an input too.
    Append,   ///< It is added to, by any number of processes.
};

struct Target {
    std::filesystem::path path;
    FileKind kind;
    Writing writing = Writing::Replace;
};

[[nodiscard]] inline Target journal_target(std::filesystem::path path, FileKind kind, bool resume) {
    return {std::move(path), kind, resume ? Writing::Resume : Writing::Start};
}

struct FileUses {
    /// Names that are no files do no harm. Stdin always counts.
    std::vector<std::filesystem::path> inputs;
    std::vector<Target> outputs;
    bool is_forced = false;
};

/// One file is named for two purposes.
class FileClash : public Error {
public:
    using Error::Error;
};

/// Throws `FileClash` or `Error` if writing the outputs would lose anything.
void pass_gate(const FileUses& uses);

}  // namespace outflank::results
