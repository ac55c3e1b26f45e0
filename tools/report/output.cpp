#include "tools/report/output.hpp"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include <fmt/core.h>

#include "base/error.hpp"

namespace outflank::report {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw Error{"cannot write the output: " + std::generic_category().message(errno)};
    }
}

void complain(std::string_view message) {
    const std::string line = fmt::format("outflank: {}\n", message);
    std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace outflank::report
