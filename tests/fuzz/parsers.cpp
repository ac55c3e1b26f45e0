#include "tests/fuzz/parsers.hpp"

#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "formats/games/ggf.hpp"
#include "formats/games/json.hpp"
#include "formats/games/pgn.hpp"
#include "formats/games/sgf.hpp"
#include "formats/games/wthor.hpp"
#include "formats/lines/diagram.hpp"
#include "formats/lines/one_line.hpp"
#include "formats/lines/transcript.hpp"
#include "formats/named/link.hpp"
#include "formats/named/mapper.hpp"
#include "formats/named/table.hpp"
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

/// Gives a text to one parser, whatever it looks like.
class OneParser {
public:
    OneParser(std::string_view parser, formats::ByteSource bytes)
        : parser_{parser}, source_{std::move(bytes), "in"} {}

    std::optional<Record> next() {
        for (source_.skip_blanks(); queued_.empty() && !source_.at_end(); source_.skip_blanks()) {
            if (parser_ == "ggf") return read_ggf(formats::PropertyList::read(source_), kRules);
            if (parser_ == "sgf") return read_sgf(formats::PropertyList::read(source_), kRules);
            if (parser_ == "pgn" && source_.peek() == '[') return read_pgn(source_, kRules);
            if (parser_ == "json") {
                queued_ = take_json(source_, {}, kRules);
            } else if (const formats::Fields fields = take_fields(); has_play(fields)) {
                return record_of(fields, kRules);
            }
        }
        if (queued_.empty()) return std::nullopt;
        const formats::JsonRecord read = queued_.front();
        queued_.pop_front();
        return refused_at(source_.place(), read);
    }

private:
    static constexpr Rules kRules = Rules::Othello;

    formats::Fields take_fields() {
        if (auto row = table_ ? table_->take_record(source_) : std::nullopt) return *row;
        const formats::TextLine line = formats::TextLine::at(source_);
        source_.skip_line();
        formats::Fields fields;
        if (parser_ == "table") table_ = formats::NamedColumns::headed_by(line.text);
        if (parser_ == "link") fields = fields_of_query(line);
        if (parser_ == "diagram" && formats::may_start_diagram(line.text))
            fields = take_diagram(line, source_);
        if (parser_ == "board") fields = fields_of_line(line, true);
        if (parser_ == "transcript") {
            fields = take_more_moves(line, Position{}, source_);
            fields.push_back({formats::Role::Moves, line});
        }
        return fields;
    }

    std::string_view parser_;
    formats::TextSource source_;
    std::optional<formats::NamedColumns> table_;
    std::deque<formats::JsonRecord> queued_;
};

}  // namespace

void check_parser(std::string_view parser, std::string_view bytes) {
    if (parser == "edax" || parser == "egaroucid") return check_importer(parser, bytes);
    if (parser == "any" || parser == "archive") {
        const Rules rules = kRuleSets[bytes.size() % kRuleSets.size()].id;
        formats::Reader reader = formats::Reader::of_text(std::string{bytes}, rules, "in");
        return check_records(bytes.size() / kRuleSets.size(), [&] { return reader.next(); });
    }
    try {
        formats::ByteSource input{std::string{bytes}};
        if (parser == "wthor") {
            formats::WthorReader reader{std::move(input), "in",
                                        [](const auto&) { return std::vector<std::string>{}; }};
            return check_records(bytes.size(), [&] { return reader.next(); });
        }
        OneParser one{parser, std::move(input)};
        check_records(bytes.size(), [&] { return one.next(); });
    } catch (const Error&) {
        return;  // the input as a whole was refused
    }
}

}  // namespace outflank::fuzz
