#include "base/log.hpp"

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "base/error.hpp"

namespace outflank {
namespace {

/// Not spdlog's default logger, which writes to stdout.
spdlog::logger& logger() {
    static spdlog::logger shared{"outflank"};
    return shared;
}

}  // namespace

void start_log(const std::optional<std::filesystem::path>& file, bool verbose) {
    auto& sinks = logger().sinks();
    try {
        if (file)
            sinks.push_back(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file->string()));
    } catch (const spdlog::spdlog_ex& error) {
        throw Error{fmt::format("--log: {}", error.what())};
    }
    if (verbose) sinks.push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger().set_pattern("%Y-%m-%d %H:%M:%S.%e %v");
    logger().flush_on(spdlog::level::info);
}

void log_line(std::string_view message) {
    logger().info("{}", message);
}

}  // namespace outflank
