#include "eval/weights.hpp"

#include <bit>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/files.hpp"
#include "eval/embedded.hpp"
#include "eval/folding.hpp"

namespace outflank {
namespace {

/// Adds `kLargestCellWeight` to each weight, eight at a time.
Weights::RaisedCell raised(const Cell& cell) {
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    constexpr std::uint64_t kSignBit = 0x80;
    auto words =
        std::bit_cast<std::array<std::uint64_t, sizeof(Cell) / sizeof(std::uint64_t)>>(cell);
    for (std::uint64_t& word : words) {
        word = (word ^ kSignBit * kEachByte) - (kSignBit - kLargestCellWeight) * kEachByte;
    }
    return std::bit_cast<Weights::RaisedCell>(words);
}

Head for_raised_cells(const Head& stored) {
    Head head{.offset = stored.offset};
    for (int channel = 0; channel < kChannels; ++channel) {
        const int place = channel / 2 + channel % 2 * (kChannels / 2);
        head.bias[place] =
            static_cast<std::int16_t>(stored.bias[channel] - kInputCount * kLargestCellWeight);
        head.linear[place] = stored.linear[channel];
        head.square[place] = stored.square[channel];
    }
    return head;
}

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
      memory_{sizeof(Row) * kSlotCount * file.stages.size()} {
    Row* const first_row = memory_.as<Row>().data();
    Row* row = first_row;
    for (const Stage& stage : file.stages) {
        const std::span cells{stage.cells};
        for (const auto& [a, b, c, d] : folding().rows) {
            *row++ = {{raised(cells[a]), raised(cells[b]), raised(cells[c]), raised(cells[d])}};
        }
    }
    for (int empties = 0; empties <= kSquareCount; ++empties) {
        const int stage = file.stage_of(empties);
        by_empties_[empties] = {
            .head = for_raised_cells(file.stages[stage].heads[head_of(empties)]),
            .rows = first_row + std::ptrdiff_t{kSlotCount} * stage};
    }
}

std::shared_ptr<const Weights> Weights::load(const std::filesystem::path& path) {
    const std::string bytes = system::read_file(path, WeightsFile::kMostBytes);
    auto weights =
        std::make_shared<Weights>(WeightsFile::decode(bytes, path.string()), path.string());
    weights->checksum_ = WeightsFile::checksum_in(bytes);
    return weights;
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
