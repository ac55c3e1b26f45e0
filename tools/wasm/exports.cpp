// The module's one function, and the two that it asks of web/wasm/module.ts.
#include <emscripten.h>
#include <nlohmann/json.hpp>

#include "tools/wasm/module_service.hpp"

// clang-format off
EM_JS(void, send_to_host, (const char* line, std::size_t size), {
    Module["onLine"](UTF8ToString(line, size));
})
EM_JS(bool, host_wants_stop, (), { return Module["isStopped"](); })
// clang-format on
EM_JS_DEPS(outflank, "$UTF8ToString")

namespace {

std::stop_source current_stop;

/// No message reaches a worker while it searches, so the search has to ask.
void poll_host() {
    if (host_wants_stop()) current_stop.request_stop();
}

}  // namespace

/// The message and its replies are those of `board::answer`.
extern "C" EMSCRIPTEN_KEEPALIVE void outflank_ask(const char* message, std::size_t size) {
    static outflank::wasm::ModuleService service{poll_host};
    current_stop = {};
    outflank::board::answer(
        {message, size}, current_stop.get_token(),
        [](const std::string& line) { send_to_host(line.data(), line.size()); },
        [](const outflank::board::Call& call) { return service.handle(call); });
}
