#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace outflank::test::review_page {
namespace {

/// The status with which the script below gives up.
constexpr int kNoBrowser = 77;

/// Prints a page as its scripts leave it. The browser is kept off the network, and it cannot use
/// its sandbox as root.
Run render(const TemporaryFolder& folder, const std::string& path) {
    return run_shell("cd '" + folder.path("") + R"sh(' || exit
        browser=$(command -v "${CHROMIUM:-chromium}") || exit 77
        case $browser in /snap/*) exit 77;; esac
        [ "$(id -u)" = 0 ] && set -- --no-sandbox
        "$browser" "$@" --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update --no-proxy-server \
            --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$PWD/profile" \
            --dump-dom "file://)sh" +
                     path + '"');
}

}  // namespace

TEST_CASE("The review page steps, draws and keeps names as text in Chromium", "[analyze]") {
    const TemporaryFolder folder;
    const std::string game =
        R"({"black":"<script>","white":"</script><img src=x><!--","moves":"e6f4e3f6g5d6e7f5c5"})";
    REQUIRE(run_outflank(
                {"analyze", game, "f5d6", "--depth", "2", "--html", folder.path("review.html")})
                .status == 0);
    std::filesystem::copy_file(data_file("review_page_driver.js"), folder.path("driver.js"));
    const std::string frame =
        "<!DOCTYPE html><meta charset=utf-8><iframe width=340 height=640></iframe>"
        "<script>const page = " +
        json_line(folder.read("review.html")) + "</script><script src=driver.js></script>";

    const Run run = render(folder, folder.write("test.html", frame));
    if (run.status == kNoBrowser)
        return skip_outside_ci("Chromium is not installed, or only as a snap");
    CAPTURE(run.err);
    CHECK_THAT(run.out, contains(R"(start: 2-2
right: 4-1
cursor moved: true
next: 3-3
left: 4-1
board: 3-3
end: 13-0
better move at the end: 0
better move at the blunder: 1
graph points: 10
graph: 5-2
current row: 3
title is text: true
scripts and images: 2 0
fits the phone: true
rows of the second game: 2)"));
}

}  // namespace outflank::test::review_page
