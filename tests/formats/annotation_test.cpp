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

}  // namespace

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
