// One request of the board's page. web/engine/messages.ts has the shape of each.
#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

#include "base/json.hpp"

namespace outflank::board {

/// The most that a request may hold, with its file.
inline constexpr std::size_t kLongestRequest = std::size_t{64} << 20;

struct Call {
    const Json& request;
    /// The bytes of a file, or pasted text.
    std::string_view attachment;
    std::stop_token stop;
    /// Sends news before the answer.
    std::function<void(const Json&)> report;

    [[nodiscard]] std::string operation() const;
    /// Throws `Error` unless the member is a number in the range.
    [[nodiscard]] int integer(const char* name, int low, int high) const;
    [[nodiscard]] double decimal(const char* name, double low, double high) const;
};

using SendLine = std::function<void(const std::string&)>;

/// `message` is a line of JSON, and then any attachment. Sends a line with `progress` for each
/// report, and last one with `answer` or `error`, unless it is stopped.
void answer(std::string_view message, const std::stop_token& stop, const SendLine& send,
            const std::function<Json(const Call&)>& handle);

}  // namespace outflank::board
