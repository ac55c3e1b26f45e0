// The options that can be changed while a session runs. They are named as on the command line.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/session/session.hpp"

namespace outflank::protocol {

struct SettingValue {
    std::string_view name;
    std::string value;
};

/// The value `none` lifts a limit. Throws `Error`, and then changes nothing.
void change_setting(Session& session, std::string_view name, std::string_view value);

[[nodiscard]] std::vector<SettingValue> list_settings(Session& session);

}  // namespace outflank::protocol
