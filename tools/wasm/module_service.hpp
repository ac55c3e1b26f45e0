// The engine in one WebAssembly module, for the board's page and the npm package alike.
#pragma once

#include <optional>

#include "player/session.hpp"
#include "protocol/board/call.hpp"

namespace outflank::wasm {

class ModuleService {
public:
    /// `on_poll` is as in `SearcherOptions`.
    explicit ModuleService(void (*on_poll)()) { settings_.searcher.on_poll = on_poll; }

    /// A request that searches must follow a `prepare` for its rules.
    [[nodiscard]] Json handle(const board::Call& call);

private:
    void prepare(const board::Call& call);

    Settings settings_;
    /// None in a module that only referees, which so needs no table and no weights.
    std::optional<Session> session_;
};

}  // namespace outflank::wasm
