#include "tests/fuzz/parsers.hpp"

#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace outflank::fuzz {
namespace {

using formats::Format;
using formats::Record;

void require(bool holds, const std::string& evidence) {
    if (holds) return;
    std::fprintf(stderr, "finding: %s\n", evidence.c_str());
    std::abort();
}

/// The moves of a line and of all its variations.
std::string shape_of(std::span<const formats::Ply> plies) {
    std::string shape;
    for (const formats::Ply& ply : plies) {
        shape += ply.move.name();
        for (const formats::Variation& line : ply.note.variations)
            shape += '(' + shape_of(line) + ')';
    }
    return shape;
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
        if (format == Format::Ggf) return;
        require(shape_of(plies_of(again)) == shape_of(plies_of(record)), text);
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

/// Gives a text to one parser, whatever it looks like.
class OneParser {
public:
    OneParser(std::string_view parser, formats::ByteSource bytes)
        : parser_{parser}, source_{std::move(bytes)} {}

    std::optional<Record> next() {
        try {
            return read();
        } catch (const formats::RecordFault& fault) {
            throw formats::Refusal{{}, fault.what()};
        }
    }

private:
    static constexpr Rules kRules = Rules::Othello;

    std::optional<Record> read() {
        for (source_.skip_blanks(); queued_.empty() && !source_.at_end(); source_.skip_blanks()) {
            if (parser_ == "json") {
                queued_ = take_json(source_, {}, kRules);
            } else if (source_.peek() == '[') {
                return read_pgn(source_, kRules);
            } else {
                const formats::Fields properties = take_properties(source_);
                return is_ggf(properties) ? read_ggf(properties, kRules)
                                          : read_sgf(properties, kRules);
            }
        }
        if (queued_.empty()) return std::nullopt;
        const formats::JsonRecord record = queued_.front();
        queued_.pop_front();
        return record();
    }

    std::string_view parser_;
    formats::TextSource source_;
    std::deque<formats::JsonRecord> queued_;
};

}  // namespace

void check_parser(std::string_view parser, std::string_view bytes) {
    // The first bytes of WTHOR, gzip and zip.
    if (parser == "binary" && !is_one_of(char_at(bytes, 0), "\x13\x14\x1fP")) return;
    if (parser == "lines" || parser == "binary") {
        const Rules rules = kRuleSets[bytes.size() % kRuleSets.size()].id;
        formats::Reader reader = formats::Reader::of_text(std::string{bytes}, rules, "in");
        return check_records(bytes.size() / kRuleSets.size(), [&] { return reader.next(); });
    }
    try {
        OneParser one{parser, formats::ByteSource{std::string{bytes}}};
        check_records(bytes.size(), [&] { return one.next(); });
    } catch (const Error&) {
        return;  // the input as a whole was refused
    }
}

}  // namespace outflank::fuzz
