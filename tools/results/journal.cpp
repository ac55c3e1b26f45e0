#include "tools/results/journal.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "player/file_kind.hpp"
#include "tools/report/output.hpp"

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
            intact_bytes_ = first_offset_ + lines_.offset();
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

void JournalReader::go_to(std::uint64_t offset) {
    if (offset == intact_bytes_) return;
    if (!file_.seek(offset)) system::fail_on_file(path_, "read");
    lines_ = LineReader{kLongestLine};
    first_offset_ = intact_bytes_ = offset;
}

std::optional<InputLine> JournalReader::next_line() {
    if (!file_.is_open()) return std::nullopt;
    ++number_;
    return lines_.next([this] {
        std::string block(std::size_t{1} << 14, '\0');
        const std::optional<std::size_t> size = file_.read_some(block);
        if (size) return block.erase(*size);
        const system::Descriptor unreadable = std::move(file_);
        system::fail_on_file(path_, "read");
    });
}

void read_journals(std::span<const std::string> paths, IsCutOff is_cut_off,
                   const std::function<void(std::string_view, LineAddress)>& receive,
                   const Refuse& refuse) {
    for (std::size_t file = 0; file < paths.size(); ++file) {
        std::optional<JournalReader> reader;
        for (bool has_more = true; has_more;) {
            try {
                if (!reader) reader.emplace(paths[file], is_cut_off);
                const LineAddress address{file, reader->intact_bytes()};
                has_more = reader->next([&](std::string_view line) { receive(line, address); });
            } catch (const Error& error) {
                refuse(error.what());
                has_more = reader.has_value();
            }
        }
    }
}

Journal::Journal(const std::filesystem::path& path, bool resume, IsCutOff is_cut_off)
    : path_{path},
      written_{resume || !kind_of_file(path)
                   ? path
                   : std::filesystem::weakly_canonical(path) += ".partial"},
      file_{written_} {
    if (file_.size() == 0) return;
    if (!resume)
        throw Error{written_.string() + ": already holds results; resume it, or remove it"};
    earlier_.emplace(path, is_cut_off);
}

void Journal::finish(bool is_whole) {
    if (written_ == path_) return;
    if (!is_whole) {
        report::complain(
            fmt::format("{}: left as it was, since the run was not whole; the results are in {}",
                        path_.string(), written_.string()));
    } else if (!system::rename_over(written_, std::filesystem::weakly_canonical(path_))) {
        system::fail_on_file(path_, "write");
    }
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
