#include "formats/reader.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "formats/games/wthor.hpp"
#include "formats/lines/line.hpp"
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
           std::ranges::any_of(extension, [](char c) { return cell_of(c) == '\0'; });
}

}  // namespace

struct Reader::State {
    std::string name;
    Rules rules;
    std::stop_token stop;
    /// The text itself, or else the file; with neither, stdin.
    std::optional<std::string> text;
    std::optional<std::filesystem::path> path;
    std::string_view if_empty = "no game or position was found";

    std::unique_ptr<RecordStream> stream;
    bool has_yielded = false;
    bool is_finished = false;

    ByteSource open_bytes() {
        if (text) return ByteSource{std::move(*text)};
        return {path ? std::make_unique<system::InputFile>(*path)
                     : std::make_unique<system::InputFile>(),
                stop};
    }

    std::unique_ptr<RecordStream> open_stream() {
        ByteSource bytes = open_bytes();
        if (WthorReader::recognises(bytes))
            return std::make_unique<WthorReader>(std::move(bytes), name, path);
        return std::make_unique<TextReader>(TextSource{std::move(bytes), name}, rules);
    }

    std::optional<Record> next() {
        if (!stream) stream = open_stream();
        std::optional<Record> record = stream->next();
        if (!record && !has_yielded && stream->needs_a_record()) throw Error{std::string{if_empty}};
        is_finished = !record;
        return record;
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

std::optional<Record> Reader::next() {
    // What a stop request cuts short is neither a record nor a fault.
    const auto is_stopped = [this] { return state_->stop.stop_requested(); };
    if (state_->is_finished || is_stopped()) return std::nullopt;
    try {
        std::optional<Record> record = state_->next();
        state_->has_yielded = true;
        if (!is_stopped()) return record;
    } catch (const Refusal&) {
        state_->has_yielded = true;
        if (!is_stopped()) throw;
    } catch (const Error& error) {
        state_->is_finished = true;
        if (!is_stopped()) throw Refusal{{.source = state_->name}, error.what()};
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
