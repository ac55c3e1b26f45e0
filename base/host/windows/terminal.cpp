#include "base/host/terminal.hpp"

#include "base/host/raw_terminal.hpp"
#include "base/system/windows/handle.hpp"

namespace outflank::system {
namespace {

DWORD usual_mode = 0;

HANDLE console_of(Stream stream) {
    return handle_of(static_cast<int>(stream));
}

/// Leaves the ending of the process to the next handler.
BOOL WINAPI restore_console(DWORD /*event*/) {
    SetConsoleMode(console_of(Stream::Input), usual_mode);
    return FALSE;
}

}  // namespace

bool is_terminal(Stream stream) {
    DWORD mode = 0;
    return GetConsoleMode(console_of(stream), &mode) != 0;
}

int terminal_width(Stream stream) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    const bool known = GetConsoleScreenBufferInfo(console_of(stream), &screen) != 0;
    return known ? screen.srWindow.Right - screen.srWindow.Left + 1 : 80;
}

RawTerminal::RawTerminal() : active_{GetConsoleMode(console_of(Stream::Input), &usual_mode) != 0} {
    if (!active_) return;
    SetConsoleCtrlHandler(restore_console, TRUE);
    SetConsoleMode(console_of(Stream::Input),
                   (usual_mode & ~DWORD{ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT}) |
                       ENABLE_VIRTUAL_TERMINAL_INPUT);
}

RawTerminal::~RawTerminal() {
    if (!active_) return;
    restore_console(0);
    SetConsoleCtrlHandler(restore_console, FALSE);
}

bool output_takes_colour() {
    DWORD mode = 0;
    return GetConsoleMode(console_of(Stream::Output), &mode) != 0 &&
           (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0 &&
           GetEnvironmentVariableA("NO_COLOR", nullptr, 0) <= 1;
}

bool locale_is_utf8() {
    return GetConsoleOutputCP() == CP_UTF8;
}

}  // namespace outflank::system
