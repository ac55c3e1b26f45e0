// Plain POSIX rather than Boost.Process, whose groups are ended by a destructor and so survive a
// parent that is killed outright.
#include "engine/system/child_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/error.hpp"
#include "engine/system/signals.hpp"

namespace outflank::system {
namespace {

/// The guard leads the child's process group and reads a pipe that only we hold open. However we
/// end, the pipe closes and it kills the group, and the child's own if it has made one.
constexpr std::string_view kGuardScript =
    R"(read child; read end; [ "$child" ] && kill -s KILL -- "-$child"; kill -s KILL 0)";

constexpr Seconds kBetweenStopChecks{0.05};
constexpr std::size_t kErrorsKept = 400;

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw Error{"cannot open a pipe: " + std::generic_category().message(errno)};
    }
    return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

Descriptor non_blocking(Descriptor end) {
    fcntl(end.number(), F_SETFL, O_NONBLOCK);
    return end;
}

/// `streams` become its input, output and errors; a negative one is the null device. Group 0 is a
/// new one. Being outside the terminal's group, it does not receive our Ctrl-C.
pid_t spawn(std::vector<std::string> words, std::array<int, 3> streams, pid_t group,
            const std::filesystem::path& folder) {
    const std::string place = folder.empty() ? "" : " in " + folder.string();
    if (!folder.empty() && words[0].find('/') != std::string::npos) {
        words[0] = std::filesystem::absolute(words[0]).string();
    }
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (const int source : streams) {
        if (source >= 0) {
            posix_spawn_file_actions_adddup2(&actions, source, target++);
        } else {
            posix_spawn_file_actions_addopen(&actions, target++, "/dev/null", O_RDWR, 0);
        }
    }
    if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    pid_t id = 0;
    const int cause =
        posix_spawnp(&id, words[0].c_str(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0) {
        throw Error{fmt::format("cannot start {}{}: {}", words[0], place,
                                std::generic_category().message(cause))};
    }
    return id;
}

ChildExit reap(pid_t id) {
    int status = 0;
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
    }
    if (WIFSIGNALED(status)) return {.code = 128 + WTERMSIG(status), .signal = WTERMSIG(status)};
    return {.code = WEXITSTATUS(status)};
}

/// Leaves it unreaped, so that its id cannot pass to a stranger before its group is killed.
bool has_ended(pid_t id) {
    siginfo_t news{};
    return waitid(P_PID, static_cast<id_t>(id), &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

/// False at the end of the stream.
bool append_available(const Descriptor& pipe, std::string& text) {
    std::array<char, 1 << 14> block;
    const ssize_t size = read(pipe.number(), block.data(), block.size());
    if (size > 0) text.append(block.data(), static_cast<std::size_t>(size));
    return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

}  // namespace

std::string ChildExit::text() const {
    return signal != 0 ? fmt::format("signal {}", signal) : fmt::format("exit status {}", code);
}

ChildProcess::ChildProcess(const std::vector<std::string>& words, ChildOptions options)
    : options_{std::move(options)} {
    if (words.empty()) throw Error{"cannot start an empty command"};
    ignore_broken_pipes();
    Pipe input = open_pipe();
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    start_guard();
    try {
        child_ =
            spawn(words, {input.reading.number(), output.writing.number(), errors.writing.number()},
                  guard_, options_.folder);
    } catch (...) {
        kill();
        throw;
    }
    const std::string id = fmt::format("{}\n", child_);
    [[maybe_unused]] const auto written = ::write(lifeline_.number(), id.data(), id.size());
    input_ = non_blocking(std::move(input.writing));
    output_ = non_blocking(std::move(output.reading));
    errors_ = non_blocking(std::move(errors.reading));
}

void ChildProcess::start_guard() {
    Pipe lifeline = open_pipe();
    guard_ = spawn({"/bin/sh", "-c", std::string{kGuardScript}},
                   {lifeline.reading.number(), -1, -1}, 0, {});
    lifeline_ = std::move(lifeline.writing);
}

Transfer ChildProcess::write(std::string_view text, Seconds patience) {
    const Stopwatch stopwatch;
    while (!text.empty()) {
        const ssize_t size = ::write(input_.number(), text.data(), text.size());
        if (size >= 0) {
            text.remove_prefix(static_cast<std::size_t>(size));
            continue;
        }
        if (errno != EAGAIN && errno != EINTR) return Transfer::Closed;
        const Transfer ready = await(input_, POLLOUT, patience - stopwatch.elapsed());
        if (ready != Transfer::Done) return ready;
    }
    return Transfer::Done;
}

ChildLine ChildProcess::read_line(Seconds patience) {
    const Stopwatch stopwatch;
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos && unread_.size() <= options_.longest_line) {
        const Transfer ready = await(output_, POLLIN, patience - stopwatch.elapsed());
        if (ready != Transfer::Done) return {ready, {}};
        if (!append_available(output_, unread_)) {
            if (unread_.empty()) return {Transfer::Closed, {}};
            unread_ += '\n';
        }
        end = unread_.find('\n');
    }
    if (end > options_.longest_line) return {Transfer::TooLong, {}};
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    if (line.ends_with('\r')) line.pop_back();
    return {Transfer::Done, std::move(line)};
}

/// Looks at least once, so that what came in time counts even if we were slow to be scheduled.
Transfer ChildProcess::await(const Descriptor& pipe, short event, Seconds patience) {
    const Stopwatch stopwatch;
    do {
        if (options_.stop.stop_requested()) return Transfer::Stopped;
        const auto slice = std::chrono::ceil<std::chrono::milliseconds>(
            std::clamp(patience - stopwatch.elapsed(), Seconds{0}, kBetweenStopChecks));
        std::array watched{pollfd{pipe.number(), event, 0}, pollfd{errors_.number(), POLLIN, 0}};
        poll(watched.data(), watched.size(), static_cast<int>(slice.count()));
        if (watched[1].revents != 0) take_errors();
        if (watched[0].revents != 0) return Transfer::Done;
    } while (stopwatch.elapsed() < patience);
    return Transfer::TimedOut;
}

void ChildProcess::take_errors() {
    if (!append_available(errors_, errors_tail_)) errors_.close();
    if (errors_tail_.size() > kErrorsKept) errors_tail_.erase(0, errors_tail_.size() - kErrorsKept);
}

std::optional<ChildExit> ChildProcess::wait(Seconds patience) {
    const Stopwatch stopwatch;
    while (child_ != 0 && !has_ended(child_)) {
        if (stopwatch.elapsed() >= patience) return std::nullopt;
        take_errors();
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    take_errors();
    kill();
    return exit_;
}

void ChildProcess::kill() {
    if (guard_ == 0) return;
    ::kill(-guard_, SIGKILL);
    if (child_ != 0) {
        ::kill(-child_, SIGKILL);
        ::kill(child_, SIGKILL);
        exit_ = reap(std::exchange(child_, 0));
    }
    reap(std::exchange(guard_, 0));
}

}  // namespace outflank::system
