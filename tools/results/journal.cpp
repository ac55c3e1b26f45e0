#include "tools/results/journal.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace outflank::results {

JournalReader::JournalReader(std::filesystem::path path, IsCutOff is_cut_off)
    : path_{std::move(path)},
      is_cut_off_{is_cut_off},
      file_{path_, system::Descriptor::Access::Read} {
    if (!file_.is_open()) system::fail_on_file(path_, "read");
}

bool JournalReader::next(const LineReceiver& receive) {
    while (const std::optional<InputLine> line = next_line()) {
        const std::string_view text = trimmed(line->text);
        try {
            if (line->too_long) {
                file_.close();
                throw Error{fmt::format("longer than the limit of {} bytes", kLongestLine)};
            }
            if (!line->has_line_break && is_cut_off_ != nullptr && is_cut_off_(text)) break;
            intact_bytes_ = lines_.offset();
            lacks_line_break_ = !line->has_line_break;
            if (text.empty()) continue;
            receive(text);
            return true;
        } catch (const Error& error) {
            throw Error{fmt::format("{}:{}: {}", path_.string(), number_, error.what())};
        }
    }
    return false;
}

std::optional<InputLine> JournalReader::next_line() {
    if (!file_.is_open()) return std::nullopt;
    ++number_;
    return lines_.next([this] {
        std::string block(std::size_t{1} << 16, '\0');
        const std::optional<std::size_t> size = file_.read_some(block);
        if (size) return block.erase(*size);
        const system::Descriptor unreadable = std::move(file_);
        system::fail_on_file(path_, "read");
    });
}

void read_journals(std::span<const std::string> paths, IsCutOff is_cut_off,
                   const LineReceiver& receive, const Refuse& refuse) {
    for (const std::string& path : paths) {
        std::optional<JournalReader> reader;
        for (bool has_more = true; has_more;) {
            try {
                if (!reader) reader.emplace(path, is_cut_off);
                has_more = reader->next(receive);
            } catch (const Error& error) {
                refuse(error.what());
                has_more = reader.has_value();
            }
        }
    }
}

Journal::Journal(const std::filesystem::path& path, bool resume, IsCutOff is_cut_off)
    : file_{path} {
    if (file_.size() == 0) return;
    if (!resume)
        throw Error{path.string() + ": already holds results; add --resume, or name another file"};
    earlier_.emplace(path, is_cut_off);
}

bool Journal::next_earlier(const LineReceiver& receive) {
    if (!earlier_) return false;
    if (earlier_->next(receive)) return true;
    file_.truncate(earlier_->intact_bytes());
    if (earlier_->lacks_line_break()) file_.append("\n");
    earlier_.reset();
    return false;
}

}  // namespace outflank::results
