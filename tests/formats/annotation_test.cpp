// Ids, marks, variations and judgements.
#include "formats/annotation.hpp"

#include "formats/writer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/records.hpp"

namespace outflank::test::annotations {
namespace {

using formats::Format;
using formats::parse_record;
using formats::Record;

std::string written(Format format, const Record& record) {
    return formats::Writer::create(format)->add(record);
}

constexpr std::string_view kCommented =
    "[Black \"A\"]\n1. f5! d6?! $14 {Why?} (1... f6 $3 {Better} 2. e6 (2. c4?? (2. d3)) f4)\n"
    "(1... f4) 2. c3 (Tiger) *";

std::string random_comment(Random& random) {
    constexpr std::array kComments{"", "", "Why?", "Two\nlines", "A\n\n(;GM[2] b]\\ é (f5) 1-0"};
    return kComments[random.bits() % kComments.size()];
}

/// With forced passes among its moves, and with variations down to a depth.
formats::Variation random_line(Random& random, Position position, int depth) {
    formats::Variation line;
    for (int left = random.between(1, 8); left > 0 && !position.is_over(); --left) {
        const std::vector<Move> moves = position.legal_moves();
        formats::Ply ply{position.side(),
                         moves[random.bits() % moves.size()],
                         {.comment = random_comment(random)}};
        for (int count = depth > 0 ? random.between(-3, 2) : 0; count > 0; --count) {
            ply.note.variations.push_back(random_line(random, position, depth - 1));
            // Those of its first move would be read as more of this one's.
            ply.note.variations.back().front().note.variations.clear();
        }
        position = position.after(ply.move);
        line.push_back(std::move(ply));
    }
    return line;
}

}  // namespace

TEST_CASE("Any tree of lines and comments survives PGN, SGF and JSON", "[formats]") {
    Random random{17};
    for (int round = 0; round < 150; ++round) {
        const Rules rules = kAllRules[round % kAllRules.size()];
        const Position start =
            round % 2 == 0 ? Position{rules} : scattered_position(random, rules, 1 + round % 9);
        Record record{.game = Game{start}, .comment = random_comment(random)};
        const formats::Variation tree = random_line(random, start, 3);
        for (const formats::Ply& ply : tree) {
            formats::play_recorded(record.game, ply.move, ply.colour);
            record.annotate(ply.note);
        }
        for (const Format format : {Format::Pgn, Format::Sgf, Format::Json}) {
            const std::string text = written(format, record);
            CAPTURE(text);
            const Record again = parse_record(text);
            REQUIRE(again.comment == record.comment);
            REQUIRE((plies_of(again) == tree));
        }
    }
}

TEST_CASE("Other programs' comments on the start and to the end of a line are kept", "[formats]") {
    const Record pgn = parse_record("[Black \"A\"]\n{Before} 1. f5 ; After\nd6 *");
    CHECK(pgn.comment == "Before");
    CHECK(pgn.notes.at(0).comment == "After");
    CHECK(parse_record("(;GM[2]C[One]GC[two];B[f5])").comment == "One two");
}

TEST_CASE("An id keeps its type", "[formats]") {
    for (const std::string id : {"17", R"("p1")", R"("17")"}) {
        const Record record = parse_record(R"({"moves":"f5","id":)" + id + '}');
        CHECK(record.id == id);
        CHECK(written(Format::Json, record).starts_with(R"({"id":)" + id + ','));
    }
    CHECK(parse_record(R"({"moves":"f5"})").id.empty());
}

TEST_CASE("Marks and nested variations survive PGN, SGF and JSON", "[formats]") {
    const Record record = parse_record(kCommented);
    CHECK(formats::words_of(record.notes.at(1)) ==
          "?! $14 Why? (f6 !! Better e6 (c4 ?\?) (d3) f4) (f4)");
    CHECK(record.notes.at(2).comment == "Tiger");
    CHECK_THAT(written(Format::Sgf, record),
               contains(";B[f5]TE[1](;W[d6]DO[]NG[14]C[Why?];B[c3]C[Tiger])(;W[f6]TE[2]C[Better]"
                        "(;B[e6];W[f4])(;B[c4]BM[2])(;B[d3]))(;W[f4]))"));
    for (const Format format : {Format::Pgn, Format::Sgf, Format::Json}) {
        CHECK(contents_of(parse_record(written(format, record))) == contents_of(record));
    }
    for (const Format format : {Format::Ggf, Format::Transcript, Format::Svg}) {
        const auto writer = formats::Writer::create(format);
        static_cast<void>(writer->add(record));
        CHECK(writer->losses().contains(formats::Part::Variations));
    }
    CHECK_THROWS_WITH(parse_record("[Black \"A\"]\n1. f5 (1. a1) *"), contains("a1) is illegal"));
}

TEST_CASE("A variation may stand for the move after a pass", "[formats]") {
    const Record record = parse_record("[Black \"A\"]\nd3 c3 b3 b2 f5 a3 a1 c1 f6 (e3) *");
    for (const Format format : {Format::Pgn, Format::Sgf, Format::Json}) {
        CHECK(contents_of(parse_record(written(format, record))) == contents_of(record));
    }
}

TEST_CASE("A review gives evaluations, marks and better moves", "[formats]") {
    const Record record = parse_record(R"({"transcript":"f5d6c3d3c4","plies":[)"
                                       R"({"ply":1,"given":true,"score":0,"best_score":20},)"
                                       R"({"ply":3,"score":0.1,"best":"c5","best_score":4.1},)"
                                       R"({"ply":4,"score":-12,"best":"f4","best_score":-2},)"
                                       R"({"ply":5,"score":1,"best":"c4","best_score":1}]})");
    CHECK_THAT(written(Format::Pgn, record),
               contains("1. f5 d6 2. c3? {[%eval 0.1]} (2. c5 {[%eval 4.1]}) 2... d3?? "
                        "{[%eval 12]}\n(2... f4 {[%eval 2]}) 3. c4 {[%eval 1]} *"));
    CHECK_THAT(written(Format::Ggf, record), contains("? (c5 +4.1)]"));
}

}  // namespace outflank::test::annotations
