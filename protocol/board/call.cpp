#include "protocol/board/call.hpp"

#include <nlohmann/json.hpp>

#include "base/values.hpp"

namespace outflank::board {

std::string Call::operation() const {
    return request.at("op");
}

int Call::integer(const char* name, int low, int high) const {
    return static_cast<int>(parse_integer(request.at(name).dump(), low, high));
}

double Call::decimal(const char* name, double low, double high) const {
    return parse_decimal(request.at(name).dump(), low, high);
}

void answer(std::string_view message, const std::stop_token& stop, const SendLine& send,
            const std::function<Json(const Call&)>& handle) {
    const auto send_as = [&](const char* kind, const Json& value) {
        if (!stop.stop_requested()) send(json_line({{kind, value}}));
    };
    try {
        const std::string_view line = message.substr(0, message.find('\n'));
        message.remove_prefix(std::min(message.size(), line.size() + 1));
        const Json request = parse_json(line);
        const auto report = [&](const Json& news) { send_as("progress", news); };
        send_as("answer", handle({request, message, stop, report}));
    } catch (const std::bad_alloc&) {
        send_as("error", "out of memory");
    } catch (const std::exception& error) {
        send_as("error", error.what());
    }
}

}  // namespace outflank::board
