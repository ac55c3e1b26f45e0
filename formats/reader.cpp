#include "formats/reader.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "formats/games/wthor.hpp"
#include "formats/lines/alphabet.hpp"
#include "formats/source/compressed.hpp"
#include "formats/text_reader.hpp"

namespace outflank::formats {
namespace {

/// So that a missing "f5d6.txt" is reported, and not played.
bool names_file(const std::string& input) {
    std::error_code ignored;
    if (std::filesystem::exists(input, ignored)) return true;
    if (input.find_first_of("\n;{") != kNowhere || input.find("://") != kNowhere) return false;
    if (input.starts_with('/') || input.starts_with("./") || input.starts_with("../")) return true;
    const std::size_t dot = input.rfind('.');
    if (dot == kNowhere) return false;
    const std::string extension = lower_case(input.substr(dot + 1));
    return extension != "pass" && extension.size() >= 3 &&
           std::ranges::all_of(extension, is_letter) &&
           std::ranges::any_of(extension, std::not_fn(is_sign));
}

bool has_extension(const std::string& name, std::string_view extension) {
    return upper_case(name).ends_with(extension);
}

/// Folders, what macOS adds, and WTHOR's names.
bool holds_no_records(const ZipMember& member) {
    return member.name.ends_with('/') || member.name.starts_with("__MACOSX/") ||
           has_extension(member.name, wthor::kPlayers.extension) ||
           has_extension(member.name, wthor::kTournaments.extension);
}

}  // namespace

struct Reader::State {
    std::string name;
    Rules rules;
    std::stop_token stop;
    /// The text itself, or else the file; with neither, stdin.
    std::optional<std::string> text;
    std::optional<std::filesystem::path> path;
    /// The bytes of files, by their names.
    std::map<std::string, std::string> beside;
    std::string_view if_empty = "no game or position was found";

    /// The files of an archive, and how many of them have been opened.
    std::vector<ZipMember> members;
    std::size_t opened = 0;
    /// The input, or the member, that is being read.
    std::string part;
    /// After a `Refusal` it can go on, and after any other `Error` it cannot.
    std::function<std::optional<Record>()> stream;
    bool is_open = false;
    bool has_yielded = false;

    [[nodiscard]] std::vector<std::string> find_names(const wthor::NameFile& kind) const {
        for (const ZipMember& member : members) {
            if (!has_extension(member.name, kind.extension)) continue;
            return wthor::names_in(member.open().peek(wthor::kLargestNameFile), kind);
        }
        for (const auto& [file, bytes] : beside) {
            if (has_extension(file, kind.extension)) return wthor::names_in(bytes, kind);
        }
        return path ? wthor::names_beside(*path, kind) : std::vector<std::string>{};
    }

    void open_stream(ByteSource bytes) {
        if (WthorReader::recognises(bytes)) {
            const auto names = std::bind_front(&State::find_names, this);
            stream = std::bind_front(&WthorReader::next,
                                     std::make_shared<WthorReader>(std::move(bytes), part, names));
            has_yielded = true;  // its header shows that it was understood
        } else {
            stream = std::bind_front(&TextReader::next,
                                     std::make_shared<TextReader>(std::move(bytes), part, rules));
        }
    }

    void open_input() {
        part = name;
        ByteSource bytes =
            unpacked(text ? ByteSource{*std::move(text)}
                          : ByteSource{path ? std::make_shared<system::InputFile>(*path)
                                            : std::make_shared<system::InputFile>(),
                                       stop});
        members = members_of_zip(bytes);
        if (members.empty()) open_stream(std::move(bytes));
    }

    std::optional<Record> next() {
        if (!std::exchange(is_open, true)) open_input();
        for (;;) {
            if (std::optional<Record> record = stream ? stream() : std::nullopt) return record;
            stream = nullptr;
            if (opened == members.size()) break;
            const ZipMember& member = members[opened++];
            part = name + ": " + member.name;
            if (!holds_no_records(member)) open_stream(member.open());
        }
        part = name;
        if (!has_yielded) throw Error{std::string{if_empty}};
        return std::nullopt;
    }
};

Reader::Reader(std::unique_ptr<State> state) : state_{std::move(state)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

Reader Reader::open(const std::string& input, std::optional<Rules> rules, std::stop_token stop) {
    auto state = std::make_unique<State>(
        State{.name = input, .rules = rules.value_or(Rules::Othello), .stop = std::move(stop)});
    if (input == "-") {
        state->name = "stdin";
    } else if (names_file(input)) {
        state->path = input;
    } else {
        state->name = excerpt(input);
        state->text = input;
        state->if_empty =
            input.find("://") == kNowhere
                ? "no such file, and not a game or a position either"
                : "the link holds no moves, and is not fetched: paste the game itself";
    }
    return Reader{std::move(state)};
}

Reader Reader::of_text(std::string text, std::optional<Rules> rules, std::string name) {
    return Reader{std::make_unique<State>(State{.name = std::move(name),
                                                .rules = rules.value_or(Rules::Othello),
                                                .text = std::move(text)})};
}

void Reader::put_beside(std::string name, std::string bytes) {
    state_->beside[std::move(name)] = std::move(bytes);
}

std::optional<Record> Reader::next() {
    // What a stop request cuts short is neither a record nor a fault.
    const auto is_stopped = [this] { return state_->stop.stop_requested(); };
    if (is_stopped()) return std::nullopt;
    try {
        std::optional<Record> record = state_->next();
        state_->has_yielded = true;
        if (!is_stopped()) return record;
    } catch (const Refusal&) {
        state_->has_yielded = true;
        if (!is_stopped()) throw;
    } catch (const Error& error) {
        state_->has_yielded = true;
        state_->stream = nullptr;
        if (!is_stopped()) throw Refusal{{.source = state_->part}, error.what()};
    }
    return std::nullopt;
}

Record parse_record(std::string_view text, std::optional<Rules> rules) {
    Reader reader = Reader::of_text(std::string{text}, rules);
    std::optional<Record> record = reader.next();
    if (!record || reader.next()) throw Error{"exactly one game or position is expected"};
    return std::move(*record);
}

}  // namespace outflank::formats
