#include "tools/report/output.hpp"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::report {

namespace {

bool quiet = false;

}  // namespace

void keep_quiet() {
    quiet = true;
}

bool is_quiet() {
    return quiet;
}

void print(std::string_view text) {
    if (quiet || text.empty()) return;
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        if (errno == EPIPE) throw OutputClosed{};
        throw Error{"cannot write the output: " + std::generic_category().message(errno)};
    }
}

void complain(std::string_view message) {
    const std::string line = fmt::format("outflank: {}\n", message);
    std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace outflank::report
