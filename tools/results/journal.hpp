// The file of `--out`: a line for each finished item, written by a process that may be killed.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

#include "base/line_reader.hpp"
#include "base/system/append_file.hpp"

namespace outflank::results {

/// Gets a line that is not blank, trimmed. An `Error` refuses that line.
using LineReceiver = std::function<void(std::string_view)>;
using Refuse = std::function<void(const std::string&)>;
/// Says whether a last line with no line break is the start of one of ours, to be passed over.
using IsCutOff = bool (*)(std::string_view);

/// Where a line stands among some files.
struct LineAddress {
    std::size_t file;
    std::uint64_t offset;
};

class JournalReader {
public:
    /// Throws `Error` if the file cannot be opened.
    explicit JournalReader(std::filesystem::path path, IsCutOff is_cut_off = nullptr);

    /// False at the end. An `Error` names the file and the line, and the next call goes on after
    /// it.
    bool next(const LineReceiver& receive);

    /// To what `intact_bytes` once gave. The lines' numbers are lost.
    void go_to(std::uint64_t offset);

    /// Of the lines so far, all but one that was cut off.
    [[nodiscard]] std::uint64_t intact_bytes() const { return intact_bytes_; }
    [[nodiscard]] bool lacks_line_break() const { return lacks_line_break_; }

private:
    [[nodiscard]] std::optional<InputLine> next_line();

    static constexpr std::size_t kLongestLine = std::size_t{1} << 20;

    std::filesystem::path path_;
    IsCutOff is_cut_off_;
    system::Descriptor file_;
    LineReader lines_{kLongestLine};
    std::int64_t number_ = 0;
    std::uint64_t first_offset_ = 0;
    std::uint64_t intact_bytes_ = 0;
    bool lacks_line_break_ = false;
};

/// Reads on past lines and files that are refused.
void read_journals(std::span<const std::string> paths, IsCutOff is_cut_off,
                   const std::function<void(std::string_view, LineAddress)>& receive,
                   const Refuse& refuse);

class Journal {
public:
    /// The file has passed the gate. If it holds anything and is not resumed, the lines go to
    /// `FILE.partial`, which takes its place after a whole run.
    Journal(const std::filesystem::path& path, bool resume, IsCutOff is_cut_off);

    [[nodiscard]] bool is_resuming() const { return earlier_.has_value(); }

    /// Hands over the next line of the earlier run. After the last it says false, and drops what
    /// was cut off. If a line is refused, the file stays as it is.
    bool next_earlier(const LineReceiver& receive);

    /// With its line break, once the earlier lines are through.
    void append(std::string_view line) { file_.append(line); }

    void finish(bool is_whole);

private:
    std::filesystem::path path_;
    std::filesystem::path written_;
    system::AppendFile file_;
    std::optional<JournalReader> earlier_;
};

}  // namespace outflank::results
