#include "base/host/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace outflank::system {

bool is_terminal(Stream stream) {
    return isatty(static_cast<int>(stream)) == 1;
}

int terminal_width(Stream stream) {
    winsize size{};
    const bool known = ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : 80;
}

}  // namespace outflank::system
