#include "formats/writer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/games/wthor_writer.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/svg.hpp"

namespace outflank::formats {
namespace {

bool has_part(const Record& record, Part part) {
    switch (part) {
        case Part::Rules: return record.game.start().rules() != Rules::Othello;
        case Part::Moves: return record.game.start().empties() != record.game.position().empties();
        case Part::Players: return record.players != ByColour<std::string>{};
        case Part::Event: return !record.event.empty();
        case Part::Site: return !record.site.empty();
        case Part::Date: return !record.date.empty();
        case Part::Result: return record.result && record.result != result_on_board(record.game);
        case Part::Tags: return !record.tags.empty();
        case Part::Comments: return !record.comment.empty();
        case Part::Notes: return !record.notes.empty();
        case Part::Variations:
            return std::ranges::any_of(record.notes, [](const MoveNote& note) {
                return !note.marks.empty() || !note.variations.empty();
            });
        case Part::Answers: return !record.answers.empty();
        case Part::Id: return !record.id.empty();
    }
    return false;
}

/// For the formats in which each record stands alone.
class TextWriter final : public Writer {
public:
    using Write = std::string (*)(const Record&);

    TextWriter(Write write, std::vector<Part> dropped)
        : write_{write}, dropped_{std::move(dropped)} {}

    std::string add(const Record& record) override {
        for (const Part part : dropped_) drop(record, part);
        std::string text = write_(record);
        if (!text.ends_with('\n')) text += '\n';
        return text;
    }

private:
    Write write_;
    std::vector<Part> dropped_;
};

/// Any start but the usual one stands before the moves.
std::string transcript_line(const Record& record) {
    std::string moves = transcript_of(record.game);
    if (moves.empty()) return board_line(record.game.position());
    return record.has_usual_start() ? moves : board_line(record.game.start()) + ' ' + moves;
}

std::string obf_line_of(const Record& record) {
    return obf_line(record.game.position(), record.answers);
}

std::vector<Part> all_facts_and(Part other) {
    return {Part::Rules, Part::Players,  Part::Event, Part::Site,       Part::Date, Part::Result,
            Part::Tags,  Part::Comments, Part::Notes, Part::Variations, Part::Id,   other};
}

}  // namespace

std::string_view name_of(Part part) {
    constexpr std::array<std::string_view, 13> kNames{"rule set",
                                                      "moves",
                                                      "players",
                                                      "event",
                                                      "site",
                                                      "date",
                                                      "result",
                                                      "tags",
                                                      "comment",
                                                      "notes on moves",
                                                      "marks and variations",
                                                      "stated answers",
                                                      "id"};
    return kNames[static_cast<std::size_t>(part)];
}

std::unique_ptr<Writer> Writer::create(Format format,
                                       const std::optional<std::filesystem::path>& file) {
    const auto text = [](TextWriter::Write write, std::vector<Part> dropped) {
        return std::make_unique<TextWriter>(write, std::move(dropped));
    };
    switch (format) {
        case Format::Transcript: return text(transcript_line, all_facts_and(Part::Answers));
        case Format::Obf: return text(obf_line_of, all_facts_and(Part::Moves));
        case Format::Ggf: return text(ggf_of, {Part::Variations, Part::Answers, Part::Id});
        case Format::Pgn: return text(pgn_of, {Part::Answers, Part::Id});
        case Format::Sgf: return text(sgf_of, {Part::Answers, Part::Id});
        case Format::Json: return text(json_line_of, {});
        case Format::Wthor: return std::make_unique<WthorWriter>(file);
        case Format::Svg: return std::make_unique<SvgWriter>();
    }
    return nullptr;
}

void Writer::drop(const Record& record, Part part) {
    if (has_part(record, part)) count_losses(part, 1);
}

std::optional<Format> format_named(std::string_view name) {
    const auto known = std::ranges::find(kFormatNames, name);
    if (known == kFormatNames.end()) return std::nullopt;
    return static_cast<Format>(known - kFormatNames.begin());
}

Format text_format_named(std::string_view name) {
    if (const auto format = format_named(name); format && format != Format::Wthor) return *format;
    throw Error{excerpt(name) +
                " is not a format of text: transcript, obf, ggf, pgn, sgf, json or svg"};
}

}  // namespace outflank::formats
