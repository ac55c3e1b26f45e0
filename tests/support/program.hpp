// Running the real binary.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace outflank::test {

/// A fresh folder that is removed with the object.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] std::string path(std::string_view name) const { return (root_ / name).string(); }
    /// Returns the file's path.
    [[nodiscard]] std::string write(std::string_view name, std::string_view contents) const;
    [[nodiscard]] std::string read(std::string_view name) const;

private:
    std::filesystem::path root_;
};

/// The one that was built with the tests, unless `OUTFLANK_UNDER_TEST` names a stand-in, such as a
/// script that starts an emulator.
std::string outflank_binary();
std::string scripted_engine_binary();

struct Run {
    int status;
    std::string out;
    std::string err;
};

/// Runs a command of the POSIX shell to its end. `$OUTFLANK` is the binary.
Run run_shell(const std::string& command, std::string_view input = {});
Run run_outflank(const std::vector<std::string>& arguments, std::string_view input = {});

/// The path of a file in tests/data.
std::string data_file(std::string_view name);

std::vector<std::string> lines_of(std::string_view text);

}  // namespace outflank::test
