#include "eval/weights.hpp"

#include <utility>

#include <fmt/core.h>

#include "engine/error.hpp"
#include "eval/embedded.hpp"
#include "eval/folding.hpp"

namespace outflank {
namespace {

template <FlipRule Rule>
std::shared_ptr<const Weights> unpack_embedded() {
    constexpr const char* kName = "the embedded weights";
    static const auto weights =
        std::make_shared<const Weights>(WeightsFile::decode(embedded_weights(Rule), kName), kName);
    return weights;
}

}  // namespace

Weights::Weights(const WeightsFile& file, std::string name)
    : name_{std::move(name)},
      flip_rule_{file.flip_rule},
      errors_{file.errors},
      memory_{sizeof(std::int16_t) * kPhaseCount * kSlotCount} {
    const Folding& fold = folding();
    const std::span<std::int16_t> slots = memory_.as<std::int16_t>();
    std::size_t next = 0;
    for (std::size_t first = 0; first < file.parameters.size(); first += fold.parameter_count) {
        for (const int parameter : fold.parameter_of_slot) {
            slots[next++] = file.parameters[first + parameter];
        }
    }
    for (int empties = 0; empties <= kSquareCount; ++empties) {
        tables_[empties] = &slots[std::size_t{kSlotCount} * phase_of(empties)];
    }
}

std::shared_ptr<const Weights> Weights::load(const std::filesystem::path& path) {
    return std::make_shared<const Weights>(WeightsFile::read(path), path.string());
}

std::shared_ptr<const Weights> Weights::embedded(FlipRule flip_rule) {
    return flip_rule == FlipRule::Chain ? unpack_embedded<FlipRule::Chain>()
                                        : unpack_embedded<FlipRule::Lines>();
}

void Weights::require_fit_for(Rules rules) const {
    if (rule_set(rules).flip_rule == flip_rule_) return;
    std::string suited;
    for (const RuleSet& other : kRuleSets) {
        if (other.flip_rule != flip_rule_) continue;
        suited.append(suited.empty() ? "" : " and ").append(other.name);
    }
    throw Error{fmt::format("{}: these weights are for {}, not for {}", name_, suited,
                            rule_set(rules).name)};
}

}  // namespace outflank
