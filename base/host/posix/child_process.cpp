// Plain POSIX rather than Boost.Process, whose groups are ended by a destructor and so survive a
// parent that is killed outright.
#include "base/host/child_process.hpp"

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

#include "base/error.hpp"
#include "base/host/signals.hpp"
#include "base/system/descriptor.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace outflank::system {
namespace {

/// The guard leads the child's process group and reads a pipe that only we hold open. However we
/// end, the pipe closes and it kills the group, and the child's own if it has made one.
constexpr std::string_view kGuardScript =
    R"(read child; read end; [ "$child" ] && kill -s KILL -- "-$child"; kill -s KILL 0)";

constexpr Seconds kBetweenStopChecks{0.05};

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

Pipe open_pipe() {
    std::array<int, 2> ends{};
#ifdef __APPLE__
    const bool is_open = pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                         fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    const bool is_open = pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
    if (!is_open) throw Error{"cannot open a pipe: " + std::generic_category().message(errno)};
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

struct ChildProcess::Native {
    Descriptor lifeline;
    Descriptor input;
    Descriptor output;
    Descriptor errors;
    /// Process ids, or 0 once reaped.
    pid_t guard = 0;
    pid_t child = 0;
    ChildExit exit;
    std::string errors_tail;

    void start_guard() {
        Pipe line = open_pipe();
        guard = spawn({"/bin/sh", "-c", std::string{kGuardScript}}, {line.reading.number(), -1, -1},
                      0, {});
        lifeline = std::move(line.writing);
    }

    void take_errors() {
        if (!append_available(errors, errors_tail)) errors.close();
        if (errors_tail.size() > kErrorsKept)
            errors_tail.erase(0, errors_tail.size() - kErrorsKept);
    }

    /// Looks at least once, so that what came in time counts even if we were slow to be scheduled.
    Transfer await(const Descriptor& pipe, short event, Seconds patience,
                   const std::stop_token& stop) {
        const Stopwatch stopwatch;
        do {
            if (stop.stop_requested()) return Transfer::Stopped;
            const auto slice = std::chrono::ceil<std::chrono::milliseconds>(
                std::clamp(patience - stopwatch.elapsed(), Seconds{0}, kBetweenStopChecks));
            std::array watched{pollfd{pipe.number(), event, 0}, pollfd{errors.number(), POLLIN, 0}};
            poll(watched.data(), watched.size(), static_cast<int>(slice.count()));
            if (watched[1].revents != 0) take_errors();
            if (watched[0].revents != 0) return Transfer::Done;
        } while (stopwatch.elapsed() < patience);
        return Transfer::TimedOut;
    }
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, ChildOptions options)
    : options_{std::move(options)}, native_{std::make_unique<Native>()} {
    if (words.empty()) throw Error{"cannot start an empty command"};
    ignore_broken_pipes();
    Pipe input = open_pipe();
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    native_->start_guard();
    try {
        native_->child =
            spawn(words, {input.reading.number(), output.writing.number(), errors.writing.number()},
                  native_->guard, options_.folder);
    } catch (...) {
        kill();
        throw;
    }
    [[maybe_unused]] const bool is_told =
        native_->lifeline.write_all(fmt::format("{}\n", native_->child));
    native_->input = non_blocking(std::move(input.writing));
    native_->output = non_blocking(std::move(output.reading));
    native_->errors = non_blocking(std::move(errors.reading));
}

ChildProcess::~ChildProcess() {
    kill();
}

Transfer ChildProcess::write(std::string_view text, Seconds patience) {
    const Stopwatch stopwatch;
    while (!text.empty()) {
        const ssize_t size = ::write(native_->input.number(), text.data(), text.size());
        if (size >= 0) {
            text.remove_prefix(static_cast<std::size_t>(size));
            continue;
        }
        if (errno != EAGAIN && errno != EINTR) return Transfer::Closed;
        const Transfer ready =
            native_->await(native_->input, POLLOUT, patience - stopwatch.elapsed(), options_.stop);
        if (ready != Transfer::Done) return ready;
    }
    return Transfer::Done;
}

Transfer ChildProcess::read_more(std::string& bytes, Seconds patience) {
    const Transfer ready = native_->await(native_->output, POLLIN, patience, options_.stop);
    if (ready != Transfer::Done) return ready;
    return append_available(native_->output, bytes) ? Transfer::Done : Transfer::Closed;
}

void ChildProcess::close_input() {
    native_->input.close();
}

std::string ChildProcess::last_errors() const {
    return native_->errors_tail;
}

std::optional<ChildExit> ChildProcess::wait(Seconds patience) {
    const Stopwatch stopwatch;
    while (native_->child != 0 && !has_ended(native_->child)) {
        if (stopwatch.elapsed() >= patience) return std::nullopt;
        native_->take_errors();
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    native_->take_errors();
    kill();
    return native_->exit;
}

void ChildProcess::kill() {
    Native& native = *native_;
    if (native.guard == 0) return;
    ::kill(-native.guard, SIGKILL);
    if (native.child != 0) {
        ::kill(-native.child, SIGKILL);
        ::kill(native.child, SIGKILL);
        native.exit = reap(std::exchange(native.child, 0));
    }
    reap(std::exchange(native.guard, 0));
}

}  // namespace outflank::system
