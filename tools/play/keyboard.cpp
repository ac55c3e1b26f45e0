#include "tools/play/keyboard.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include "base/host/streams.hpp"
#include "base/host/terminal.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "tools/report/output.hpp"

namespace outflank::play {
namespace {

constexpr char kEndOfInput = '\x04';  // Ctrl-D
constexpr char kEraseLine = '\x15';   // Ctrl-U
/// Room for the name of a file.
constexpr std::size_t kLongestAnswer = 4096;
constexpr std::size_t kMostUnread = 1 << 16;
/// An arrow key sends Esc and more, with no pause as long as this.
constexpr Seconds kSequenceGap{0.05};
constexpr Seconds kBetweenPulses{0.1};

/// Drops what arrow and function keys send, and leaves an Esc that stands alone.
std::string without_sequences(std::string_view bytes) {
    std::string keys;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const std::string_view rest = bytes.substr(at);
        if (!rest.starts_with("\x1b[") && !rest.starts_with("\x1bO")) {
            keys += bytes[at];
            continue;
        }
        at += 2;
        while (at < bytes.size() && bytes[at] >= ' ' && bytes[at] < '@') ++at;
    }
    return keys;
}

void await_stop(const std::stop_token& stop, Seconds patience) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_for(lock, stop, patience, [] { return false; });
}

/// The line that the cursor ends can be rewritten only while it has not wrapped.
bool can_rewrite(std::size_t columns) {
    return system::is_terminal(system::Stream::Output) &&
           std::cmp_less(columns, system::terminal_width(system::Stream::Output));
}

}  // namespace

void Keyboard::take_input(const std::stop_token& stop, Seconds patience) {
    std::optional<std::string> bytes = system::read_input(stop, patience);
    if (!bytes) return;
    ended_ = bytes->empty();
    if (bytes->ends_with(kEscape)) *bytes += system::read_input({}, kSequenceGap).value_or("");
    unread_ += without_sequences(*bytes);
}

char Keyboard::next_key(const Pulse& pulse) {
    for (;;) {
        while (unread_.empty() && !ended_ && !interruption_.stop_requested()) {
            pulse();
            take_input(interruption_, kBetweenPulses);
        }
        if (interruption_.stop_requested()) throw Abandoned{};
        // The last line of a pipe needs no line break.
        if (unread_.empty() && previous_key_ != '\n' && previous_key_ != 0) unread_ = "\n";
        if (unread_.empty()) throw Abandoned{};

        const char key = unread_.front();
        unread_.erase(0, 1);
        const bool ends_cr_lf = std::exchange(previous_key_, key) == '\r' && key == '\n';
        if (!ends_cr_lf) return key == '\r' ? '\n' : key;
    }
}

void Keyboard::erase(std::string& line, std::size_t characters) const {
    for (; characters > 0 && !line.empty(); --characters) {
        while (line.size() > 1 && continues_character(line.back())) line.pop_back();
        line.pop_back();
        if (is_terminal()) report::print("\b \b");
    }
}

std::string Keyboard::ask(const std::function<std::string()>& prompt) {
    std::string shown = prompt();
    report::print(shown);
    std::string line;
    read_line(line, [&] {
        std::string fresh = prompt();
        if (fresh == shown || !is_terminal() || !can_rewrite(shown.size() + line.size())) return;
        const std::size_t spare = shown.size() - std::min(fresh.size(), shown.size());
        report::print('\r' + fresh + line + std::string(spare, ' ') + std::string(spare, '\b'));
        shown = std::move(fresh);
    });
    return line;
}

void Keyboard::read_line(std::string& line, const Pulse& pulse) {
    for (char key = next_key(pulse); key != '\n'; key = next_key(pulse)) {
        if (key == kEscape || (key == kEndOfInput && line.empty())) throw Abandoned{};
        if (key == '\b' || key == '\x7f') erase(line, 1);
        if (key == kEraseLine) erase(line, line.size());
        if (key == '\t') key = ' ';
        const bool is_control = static_cast<unsigned char>(key) < ' ' || key == '\x7f';
        if (is_control || line.size() == kLongestAnswer) continue;
        line += key;
        if (is_terminal()) report::print({&key, 1});
    }
    report::print(is_terminal() ? "\n" : printable(line) + '\n');
}

/// A pipe holds the future as well, so there an Esc waits for the lines before it.
bool Keyboard::escape_is_due() const {
    const std::size_t escape = unread_.find(kEscape);
    return escape != std::string::npos && (is_terminal() || escape < unread_.find('\n'));
}

void Keyboard::wait_until(std::stop_source done, const Pulse& pulse) {
    const std::stop_callback on_interruption{interruption_, [&done] { done.request_stop(); }};
    const auto can_read = [this] { return !ended_ && unread_.size() < kMostUnread; };
    if (can_read()) take_input({}, Seconds{0});
    while (!escape_is_due() && !done.stop_requested()) {
        pulse();
        if (can_read()) {
            take_input(done.get_token(), kBetweenPulses);
        } else {
            await_stop(done.get_token(), kBetweenPulses);
        }
    }
    if (escape_is_due() || interruption_.stop_requested()) throw Abandoned{};
}

}  // namespace outflank::play
