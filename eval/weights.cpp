#include "eval/weights.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/system/files.hpp"
#include "eval/cell_bytes.hpp"
#include "eval/embedded.hpp"
#include "eval/folding.hpp"

namespace outflank {
namespace {

void raise_sum(const Cell& cell, const Cell& core, Weights::RaisedCell& raised) {
    const CellBytes largest = each_byte(kLargestCellWeight);
    for (int i = 0; i < kChannels; i += kWeightsPerVector) {
        const CellBytes twice_raised = load_bytes(&cell[i]) + load_bytes(&core[i]) + 2 * largest;
        store_bytes(&raised[i / 2], smaller(larger(twice_raised, largest) - largest, 2 * largest));
    }
}

/// Writes a row for each slot.
void lay_rows(std::span<const Cell> cells, Weights::Row* next) {
    using Rows = std::span<const Folding::Row>;
    const auto lay = [&](Rows rows, Rows core) {
        for (std::size_t reading = 0; reading < rows.size(); ++reading, ++next) {
            for (int corner = 0; corner < kCornerCount; ++corner) {
                static constexpr Cell kNoCore{};
                raise_sum(cells[rows[reading][corner]],
                          core.empty() ? kNoCore : cells[core[reading % kCoreReadings][corner]],
                          next->cells[corner]);
            }
        }
    };
    for (int shape = 0; const int core : kCoreOfShape) {
        lay(folding().rows_of(shape++), core < 0 ? Rows{} : folding().rows_of(core));
    }
    lay(folding().rows_of_quadrants(), {});
}

Weights::LaidHead laid(const Head& stored, const Weights::Row* rows) {
    Weights::LaidHead head{.offset = stored.offset, .rows = rows};
    for (int channel = 0; channel < kChannels; ++channel) {
        const int place = channel / 2 + channel % 2 * (kChannels / 2);
        head.bias[place] =
            static_cast<std::int16_t>(stored.bias[channel] - kInputCount * kLargestCellWeight);
        head.linear[place] = stored.linear[channel];
        head.square[place] = stored.square[channel];
        for (int i = 0; i < kUnits; ++i) {
            head.unit_weights[place / 2][2 * i + place % 2] = stored.units[i].weights[channel];
        }
    }
    for (int i = 0; i < kUnits; ++i) {
        head.unit_biases[i] = stored.units[i].bias * (1 << Unit::kShift);
        head.unit_outputs[i] = stored.units[i].output;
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
    const auto rows_of = [this](std::size_t stage) {
        return &memory_.as<Row>()[kSlotCount * stage];
    };
    for (std::size_t i = 0; i < file.stages.size(); ++i) lay_rows(file.stages[i].cells, rows_of(i));
    heads_.reserve(kSquareCount + 1);
    for (int empties = 0; empties <= kSquareCount; ++empties) {
        const int stage = file.stage_of(empties);
        heads_.push_back(laid(file.stages[stage].heads[head_of(empties)], rows_of(stage)));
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
