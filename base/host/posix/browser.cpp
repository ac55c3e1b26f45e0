#include "base/host/browser.hpp"

#include <array>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;
#define OUTFLANK_OPENER "open"
#else
#define OUTFLANK_OPENER "xdg-open"
#endif

namespace outflank::system {

bool open_in_browser(const std::string& address) {
    // In a group of its own it gets no Ctrl-C, and as a background job it leaves us no zombie.
    std::array<std::string, 5> words{"sh", "-c",
                                     "set -- ${BROWSER:-" OUTFLANK_OPENER
                                     "} \"$1\"; exec </dev/null >/dev/null 2>&1; "
                                     "command -v \"$1\" || exit; \"$@\" &",
                                     "sh", address};
    std::array<char*, words.size() + 1> arguments{};
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t shell = 0;
    const int error =
        posix_spawn(&shell, "/bin/sh", nullptr, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    int status = 0;
    return error == 0 && waitpid(shell, &status, 0) == shell && status == 0;
}

}  // namespace outflank::system
