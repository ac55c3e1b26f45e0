#include "eval/weights_file.hpp"

#include "base/random.hpp"
#include "eval/embedded.hpp"
#include "eval/weights.hpp"
#include "tests/support/catch.hpp"

namespace outflank::test {

TEST_CASE("the embedded weights decode and encode to the same bytes") {
    for (const FlipRule rule : {FlipRule::Lines, FlipRule::Chain}) {
        const WeightsFile file = WeightsFile::decode(embedded_weights(rule), "embedded");
        CHECK(file.flip_rule == rule);
        CHECK(bool{file.encode() == embedded_weights(rule)});
    }
}

TEST_CASE("the embedded weights stay within 24 MB") {
    std::size_t size = 0;
    for (const FlipRule rule : {FlipRule::Lines, FlipRule::Chain}) {
        size += embedded_weights(rule).size() + embedded_guide(rule).size();
    }
    CHECK(size <= 24'000'000);
}

TEST_CASE("a weights file that is cut off or damaged is refused by name") {
    const std::string good{embedded_weights(FlipRule::Lines)};
    const auto decode = [](const std::string& bytes) { return WeightsFile::decode(bytes, "my.w"); };
    CHECK_THROWS_WITH(decode(""), "my.w: not an outflank weights file");
    CHECK_THROWS_WITH(decode(good.substr(0, 10)), "my.w: the file is cut off");
    CHECK_THROWS_WITH(decode(good.substr(0, good.size() - 1)), "my.w: the file is cut off");
    CHECK_THROWS_WITH(decode(good + "x"), contains("damaged"));

    std::string newer = good;
    newer[8] = 99;
    CHECK_THROWS_WITH(decode(newer), contains("format version 99"));

    Random random{8};
    for (std::size_t i = 0; i < 32; ++i) {
        std::string damaged = good;
        damaged[i < 28 ? i : random.bits() % good.size()] ^= 4;
        CHECK_THROWS_WITH(decode(damaged), contains("my.w: "));
    }
}

TEST_CASE("weights serve only the rule sets that flip as theirs did") {
    const auto weights = Weights::embedded(FlipRule::Lines);
    CHECK_NOTHROW(weights->require_fit_for(Rules::Reversi));
    CHECK_THROWS_WITH(weights->require_fit_for(Rules::Cascade),
                      contains("for othello and reversi, not for cascade"));
}

}  // namespace outflank::test
