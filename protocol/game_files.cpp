#include "protocol/game_files.hpp"

#include <fstream>

#include <fmt/core.h>

#include "base/system/append_file.hpp"
#include "base/system/files.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "player/file_kind.hpp"

namespace outflank::protocol {
namespace {

formats::Reader open_games(const std::filesystem::path& file, Rules rules,
                           const std::stop_token& stop) {
    // A pipe might never end.
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) {
        throw Error{excerpt(file.string()) + " is not a file"};
    }
    return formats::Reader::open(("." / file).string(), rules, stop);
}

/// Whether there is such a file. Throws `Error` if it holds something else.
bool holds_games(const std::filesystem::path& file) {
    const FileKind wanted = kind_of(format_by_ending(file));
    const std::optional<FileKind> kind = kind_of_file(file);
    if (kind.value_or(wanted) == wanted) return kind.has_value();
    throw Error{
        fmt::format("{}: holds {}, not {}", file.string(), name_of(*kind), name_of(wanted))};
}

bool ends_a_line(const std::filesystem::path& file) {
    return std::ifstream{file, std::ios::binary}.seekg(-1, std::ios::end).get() == '\n';
}

std::string text_for(const std::filesystem::path& file, const formats::Record& record) {
    return formats::Writer::create(format_by_ending(file))->add(record);
}

}  // namespace

formats::Record load_game(const std::filesystem::path& file, Rules rules,
                          const std::stop_token& stop) {
    std::optional<formats::Record> record = open_games(file, rules, stop).next();
    if (!record) throw Error{"interrupted"};
    return *std::move(record);
}

formats::Format format_by_ending(const std::filesystem::path& file) {
    const std::string ending = lower_case(file.extension().string());
    if (ending == ".txt") return formats::Format::Transcript;
    if (ending == ".ggf") return formats::Format::Ggf;
    if (ending == ".sgf") return formats::Format::Sgf;
    if (ending == ".pgn") return formats::Format::Pgn;
    throw Error{excerpt(file.string()) + " does not end in .txt, .ggf, .sgf or .pgn"};
}

void save_game(const std::filesystem::path& file, const formats::Record& record) {
    if (system::is_being_written(file)) {
        throw Error{file.string() + ": another process is writing to it"};
    }
    if (holds_games(file)) {
        formats::Reader old = open_games(file, record.game.start().rules(), {});
        if (old.next() && old.next()) throw Error{file.string() + ": holds more than one game"};
    }
    system::replace_file(file, text_for(file, record));
}

void append_game(const std::filesystem::path& file, const formats::Record& record) {
    // A file that was edited by hand may lack its last line break.
    const std::string gap = holds_games(file) && !ends_a_line(file) ? "\n" : "";
    system::AppendFile{file}.append(gap + text_for(file, record));
}

}  // namespace outflank::protocol
