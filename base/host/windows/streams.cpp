#include "base/host/streams.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fcntl.h>

#include "base/error.hpp"
#include "base/system/windows/inbox.hpp"

namespace outflank::system {

/// Windows never reuses a standard handle, but it needs telling that the output is UTF-8, with
/// colours, and that its line ends are to be left alone.
void prepare_standard_streams() {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        HANDLE console = handle_of(_fileno(stream));
        if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0) {
            SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}

std::optional<std::string> read_input(const std::stop_token& stop,
                                      std::optional<Seconds> patience) {
    Inbox& input = Inbox::of_standard_input();
    if (!input.await(stop, patience)) return std::nullopt;
    return input.take();
}

bool write_output(std::string_view text) {
    for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
        if (WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text.data(), static_cast<DWORD>(text.size()),
                      &written, nullptr) != 0) {
            continue;
        }
        const DWORD cause = GetLastError();
        if (cause == ERROR_BROKEN_PIPE || cause == ERROR_NO_DATA ||
            cause == ERROR_PIPE_NOT_CONNECTED) {
            return false;
        }
        note_failure();
        throw Error{"cannot write the output: " + std::generic_category().message(errno)};
    }
    return true;
}

/// Only a write can tell that a pipe has lost its reader.
bool await_closed_output(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    return std::condition_variable_any{}.wait(lock, stop, [] { return false; });
}

}  // namespace outflank::system
