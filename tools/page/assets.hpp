// The pages that are built from web/.
#pragma once

#include <string_view>

namespace outflank::page {

[[nodiscard]] std::string_view board_html();
[[nodiscard]] std::string_view board_script();
[[nodiscard]] std::string_view board_style();
[[nodiscard]] std::string_view icon();
/// For an address of an earlier run.
[[nodiscard]] std::string_view stale_html();

/// It has the places `STYLE`, `GAMES` and `SCRIPT`.
[[nodiscard]] std::string_view report_html();
[[nodiscard]] std::string_view report_script();
[[nodiscard]] std::string_view report_style();

}  // namespace outflank::page
