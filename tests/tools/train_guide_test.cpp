#include "tests/support/catch.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/program.hpp"
#include "tools/train/guide/guide_fit.hpp"

namespace outflank::test {

TEST_CASE("a guide fitted to proofs orders them better than an untrained one") {
    const std::shared_ptr<const Guide> untrained = Guide::untrained(FlipRule::Lines);
    const auto samples = train::sample_proofs({.guide = untrained}, 60, Random{63});
    const auto fitted = Guide::untrained(FlipRule::Lines);
    constexpr auto kRole = train::GuideRole::Light;
    train::fit_guide_net(fitted->light, kRole, samples, Random{64}, {});
    CHECK(train::excess_of(fitted->light, kRole, samples) <
          train::excess_of(untrained->light, kRole, samples));
}

TEST_CASE("train guide writes the same guide with any threads, and solve takes it", "[threads]") {
    const TemporaryFolder folder;
    const auto train_with = [&](const std::string& threads) {
        return run_outflank({"train", "guide", "--rules", "cascade", "--rounds", "1", "--games",
                             "60", "--threads", threads, "--out", folder.path(threads)});
    };
    REQUIRE(train_with("1").status == 0);
    REQUIRE(train_with("2").status == 0);
    CHECK(bool{folder.read("1") == folder.read("2")});

    CHECK(run_outflank({"solve", "--rules", "cascade", "--guide", folder.path("1"), "--shard",
                        "1/50", data_file("cascade.obf")})
              .status == 0);
    const Run misfit =
        run_outflank({"train", "guide", "--guide", folder.path("1"), "--out", folder.path("3")});
    CHECK(misfit.status == 1);
    CHECK_THAT(misfit.err, contains("1: this guide is not for othello"));
}

}  // namespace outflank::test
