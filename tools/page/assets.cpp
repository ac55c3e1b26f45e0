#include "tools/page/assets.hpp"

#include "base/embed.hpp"

#define OUTFLANK_ASSET(name, file) \
    OUTFLANK_EMBED(name, file)     \
    std::string_view name() {      \
        return name##_bytes();     \
    }

namespace outflank::page {

OUTFLANK_ASSET(board_html, "index.html")
OUTFLANK_ASSET(board_script, "board.js")
OUTFLANK_ASSET(board_style, "board.css")
OUTFLANK_ASSET(icon, "icon.svg")
OUTFLANK_ASSET(stale_html, "stale.html")
OUTFLANK_ASSET(report_html, "report.html")
OUTFLANK_ASSET(report_script, "report.js")
OUTFLANK_ASSET(report_style, "report.css")

}  // namespace outflank::page
