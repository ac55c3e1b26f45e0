#include "tools/wasm/module_service.hpp"

#include <tuple>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/version.hpp"
#include "eval/weights.hpp"
#include "protocol/board/analyst.hpp"
#include "protocol/board/position_view.hpp"
#include "protocol/board/referee.hpp"
#include "tools/wasm/package_requests.hpp"

namespace outflank::wasm {

Json ModuleService::handle(const board::Call& call) {
    const std::string operation = call.operation();
    if (operation == "version") return version();
    if (operation == "configure") {
        read_settings(call, settings_);
        return true;
    }
    if (operation == "prepare") {
        prepare(call);
        return true;
    }
    if (std::optional<Json> reply = board::ask_referee(call)) return *std::move(reply);
    if (std::optional<Json> reply = referee_text(call)) return *std::move(reply);
    if (!session_) throw Error{excerpt(operation) + " is no request"};
    if (std::optional<Json> reply = search_text(*session_, call)) return *std::move(reply);
    return board::ask_analyst(*session_, call);
}

/// Reads all of the rule set's files, which the host may then remove.
void ModuleService::prepare(const board::Call& call) {
    const Rules rules = board::rules_in(call.request);
    settings_.rules = rules;
    // A module's memory never shrinks, so the threads' tables go where the weights were unpacked.
    std::ignore = Weights::embedded(rule_set(rules).flip_rule);
    if (!session_) session_.emplace(settings_);
    session_->new_game(rules);
    session_->prepare_for_clock();
}

}  // namespace outflank::wasm
