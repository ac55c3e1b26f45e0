// The child runs in a job, which Windows ends when our handle to it closes, however we end.
#include "base/host/child_process.hpp"

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <system_error>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/windows/inbox.hpp"

namespace outflank::system {
namespace {

constexpr DWORD kPipeSize = 1 << 16;

/// Quotes as the C library's start-up code expects: only backslashes before a quote are doubled.
std::string quoted_argument(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

struct Pipe {
    Handle reading;
    Handle writing;

    Pipe() {
        HANDLE from = nullptr;
        HANDLE to = nullptr;
        if (CreatePipe(&from, &to, nullptr, kPipeSize) == 0) throw Error{"cannot open a pipe"};
        reading.reset(from);
        writing.reset(to);
    }
};

HANDLE inheritable(const Handle& handle) {
    SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle.get();
}

Handle new_job() {
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/// Takes the child's ends of its three pipes. In a group of its own, it does not receive our
/// Ctrl-C.
Handle spawn(std::vector<std::string> words, Handle input, Handle output, Handle errors,
             const Handle& job, const std::filesystem::path& folder) {
    words[0] = std::filesystem::path{words[0]}.make_preferred().string();
    std::string line;
    for (const std::string& word : words)
        line.append(line.empty() ? "" : " ") += quoted_argument(word);
    std::wstring wide_line = std::filesystem::path{line}.native();

    // Or a child that another thread starts meanwhile would inherit these ends too.
    static std::mutex mutex;
    const std::lock_guard lock{mutex};
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = inheritable(input),
                       .hStdOutput = inheritable(output),
                       .hStdError = inheritable(errors)};
    PROCESS_INFORMATION child{};
    const bool has_started =
        CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                       folder.empty() ? nullptr : folder.c_str(), &start, &child) != 0 ||
        note_failure();
    for (Handle* end : {&input, &output, &errors}) end->reset();
    if (!has_started) {
        throw Error{fmt::format("cannot start {}{}: {}", words[0],
                                folder.empty() ? "" : " in " + folder.string(),
                                std::generic_category().message(errno))};
    }
    const Handle thread{child.hThread};
    AssignProcessToJobObject(job.get(), child.hProcess);
    ResumeThread(thread.get());
    return Handle{child.hProcess};
}

}  // namespace

struct ChildProcess::Native {
    Handle job = new_job();
    Handle process;
    Handle input;
    std::optional<Inbox> output;
    std::optional<Inbox> errors;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, ChildOptions options)
    : options_{std::move(options)}, native_{std::make_unique<Native>()} {
    if (words.empty()) throw Error{"cannot start an empty command"};
    Pipe input;
    Pipe output;
    Pipe errors;
    native_->process = spawn(words, std::move(input.reading), std::move(output.writing),
                             std::move(errors.writing), native_->job, options_.folder);
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(input.writing.get(), &mode, nullptr, nullptr);
    native_->input = std::move(input.writing);
    native_->output.emplace(std::move(output.reading), kPipeSize, Inbox::WhenFull::Wait);
    native_->errors.emplace(std::move(errors.reading), kErrorsKept, Inbox::WhenFull::DropOldest);
}

ChildProcess::~ChildProcess() {
    kill();
}

Transfer ChildProcess::write(std::string_view text, Seconds patience) {
    const Stopwatch stopwatch;
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        // A pipe that does not wait takes all of a piece or none.
        const auto size = static_cast<DWORD>(std::min<std::size_t>(text.size(), kPipeSize / 16));
        if (WriteFile(native_->input.get(), text.data(), size, &written, nullptr) == 0) {
            return Transfer::Closed;
        }
        if (written > 0) continue;
        if (options_.stop.stop_requested()) return Transfer::Stopped;
        if (stopwatch.elapsed() >= patience) return Transfer::TimedOut;
        Sleep(1);
    }
    return Transfer::Done;
}

Transfer ChildProcess::read_more(std::string& bytes, Seconds patience) {
    if (!native_->output->await(options_.stop, patience)) {
        return options_.stop.stop_requested() ? Transfer::Stopped : Transfer::TimedOut;
    }
    bytes = native_->output->take();
    return bytes.empty() ? Transfer::Closed : Transfer::Done;
}

void ChildProcess::close_input() {
    native_->input.reset();
}

std::string ChildProcess::last_errors() const {
    return native_->errors->peek();
}

std::optional<ChildExit> ChildProcess::wait(Seconds patience) {
    const auto milliseconds = static_cast<DWORD>(std::clamp(patience.count() * 1000, 0.0, 4e9));
    if (WaitForSingleObject(native_->process.get(), milliseconds) != WAIT_OBJECT_0) {
        return std::nullopt;
    }
    DWORD code = 0;
    GetExitCodeProcess(native_->process.get(), &code);
    kill();
    return ChildExit{.code = static_cast<int>(code)};
}

void ChildProcess::kill() {
    TerminateJobObject(native_->job.get(), 1);
    TerminateProcess(native_->process.get(), 1);
    WaitForSingleObject(native_->process.get(), INFINITE);
}

}  // namespace outflank::system
