#include "eval/guide/guide.hpp"

#include "eval/embedded.hpp"
#include "search/searcher.hpp"
#include "tests/support/each_cpu.hpp"
#include "tests/support/positions.hpp"

namespace outflank::test {
namespace {

std::shared_ptr<const Guide> guide_of_noise(FlipRule rule, Random& random) {
    auto guide = Guide::untrained(rule);
    const auto scramble = [&random](GuideNet::Row& row) {
        for (std::int16_t& weight : row) weight = static_cast<std::int16_t>(random.bits());
    };
    for (GuideNet* net : {&guide->light, &guide->informed}) {
        scramble(net->linear);
        scramble(net->rectified);
        for (GuideNet::Row& row : net->rows) scramble(row);
    }
    return guide;
}

void check_any_guide_is_exact(Cpu cpu) {
    Random random{61};
    for (const Rules rules : {Rules::Othello, Rules::Cascade}) {
        Searcher guided{{.hash = Mebibytes{1}, .cpu = cpu}};
        Searcher misled{{.hash = Mebibytes{1},
                         .cpu = cpu,
                         .guide = guide_of_noise(rule_set(rules).flip_rule, random)}};
        std::uint64_t guided_nodes = 0;
        std::uint64_t misled_nodes = 0;
        for (int empties = 9; empties <= 15; ++empties) {
            const Request request{.position = random_position(random, rules, empties)};
            const Result expected = guided.search(request);
            const Result result = misled.search(request);
            REQUIRE(result.bounds == expected.bounds);
            guided_nodes += expected.nodes;
            misled_nodes += result.nodes;
        }
        CHECK(2 * guided_nodes < misled_nodes);
    }
}

}  // namespace

TEST_CASE_ON_EACH_CPU("a guide of noise costs nodes and never a score", check_any_guide_is_exact)

TEST_CASE("the embedded guides decode and encode to the same bytes") {
    for (const FlipRule rule : {FlipRule::Lines, FlipRule::Chain}) {
        CHECK(Guide::embedded(rule)->flip_rule == rule);
        CHECK(bool{Guide::embedded(rule)->encode() == embedded_guide(rule)});
    }
}

TEST_CASE("a guide that is cut off or damaged is refused by name") {
    std::string bytes{embedded_guide(FlipRule::Lines)};
    CHECK_THROWS_WITH(Guide::decode(embedded_weights(FlipRule::Lines), "my.guide"),
                      "my.guide: not an outflank guide file");
    CHECK_THROWS_WITH(Guide::decode(bytes.substr(0, bytes.size() - 1), "my.guide"),
                      "my.guide: the file is cut off");
    bytes[bytes.size() / 2] ^= 1;
    CHECK_THROWS_WITH(Guide::decode(bytes, "my.guide"), contains("damaged"));
}

}  // namespace outflank::test
