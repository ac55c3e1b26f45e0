#include "tests/fuzz/parsers.hpp"

#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/games/wthor.hpp"
#include "formats/lines/board_line.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "tests/fuzz/books.hpp"

namespace outflank::fuzz {
namespace {

using formats::Format;
using formats::Record;

void require(bool holds, const std::string& evidence) {
    if (holds) return;
    std::fprintf(stderr, "finding: %s\n", evidence.c_str());
    std::abort();
}

void check_written(const Record& record, Format format) {
    const std::string text = formats::Writer::create(format)->add(record);
    try {
        const Record again = formats::parse_record(text, record.game.start().rules());
        require(again.game.position().cells() == record.game.position().cells(), text);
        if (format == Format::Transcript || format == Format::Obf) return;
        require(again.game.start() == record.game.start(), text);
        require(again.game.moves() == record.game.moves(), text);
        const std::string name = printable(record.players.black);
        require(printable(again.players.black) == name || name == "?", text);
    } catch (const Error& error) {
        require(false, text + error.what());
    }
}

/// Calls `next` until it gives nothing, or fails beyond going on.
template <typename Next>
void check_records(std::size_t choice, Next next) {
    constexpr std::array kFormats{Format::Transcript, Format::Obf, Format::Ggf,
                                  Format::Pgn,        Format::Sgf, Format::Json};
    constexpr std::size_t kMostRecords = 6;  // more would only make each run slower
    for (const std::size_t last = choice + kMostRecords; choice < last; ++choice) {
        try {
            const std::optional<Record> record = next();
            if (!record) return;
            check_written(*record, kFormats[choice % kFormats.size()]);
        } catch (const formats::Refusal& refusal) {
            require(printable(refusal.what()) == refusal.what(), refusal.what());
        }
    }
}

std::optional<Record> parse_next(std::string_view parser, formats::TextSource& source,
                                 formats::ReadingContext& context) {
    source.skip_blanks();
    if (source.at_end()) return std::nullopt;
    if (parser == "ggf") return read_ggf(formats::PropertyList::read(source), context.rules);
    if (parser == "sgf") return read_sgf(formats::PropertyList::read(source), context.rules);
    if (parser == "json") return read_json(source, context.rules);
    if (parser == "pgn" && source.peek() == '[') return read_pgn(source, context.rules);

    std::optional<Record> record;
    for (; !record && !source.at_end(); source.skip_blanks()) {
        const formats::TextLine line = formats::TextLine::at(source);
        source.skip_line();
        if (parser == "board") record = read_board_line(line, source, context);
        if (parser == "diagram") record = read_diagram(line, source, context);
        if (parser == "transcript") record = read_transcript(line, source, context);
        if (parser == "pgn" && source.peek() == '[') record = read_pgn(source, context.rules);
    }
    context.has_records = true;
    return record;
}

}  // namespace

void check_parser(std::string_view parser, std::string_view bytes) {
    if (parser == "edax" || parser == "egaroucid") return check_importer(parser, bytes);
    if (parser == "any") {
        const Rules rules = kRuleSets[bytes.size() % kRuleSets.size()].id;
        formats::Reader reader = formats::Reader::of_text(std::string{bytes}, rules, "in");
        return check_records(bytes.size() / kRuleSets.size(), [&] { return reader.next(); });
    }
    try {
        formats::ByteSource input{std::string{bytes}};
        if (parser == "wthor") {
            formats::WthorReader reader{std::move(input), "in", std::nullopt};
            return check_records(bytes.size(), [&] { return reader.next(); });
        }
        formats::TextSource source{std::move(input), "in"};
        formats::ReadingContext context;
        check_records(bytes.size(), [&] { return parse_next(parser, source, context); });
    } catch (const Error&) {
        return;  // the input as a whole was refused
    }
}

}  // namespace outflank::fuzz
