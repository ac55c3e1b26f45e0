#pragma once

#include <filesystem>
#include <fstream>
#include <string>

#include "engine/system/append_file.hpp"

namespace outflank::report {

/// The file of `--out`: a line for each finished item, in input order.
class ResultsFile {
public:
    /// Refuses a file that holds anything, unless it is to be resumed.
    ResultsFile(std::filesystem::path path, bool resume);

    /// Whether an earlier run wrote the next line, which must then start so. Throws `Error` if it
    /// is about something else. A last line that was cut off is dropped.
    [[nodiscard]] bool already_holds(const std::string& start_of_line);

    void append(const std::string& line) { file_.append(line); }

private:
    std::filesystem::path path_;
    system::AppendFile file_;
    std::ifstream earlier_;
    std::uint64_t lines_kept_ = 0;
    std::uint64_t bytes_kept_ = 0;
};

}  // namespace outflank::report
