#include "eval/weights_file.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/system/files.hpp"
#include "base/system/pages.hpp"
#include "eval/cell_packing.hpp"
#include "eval/folding.hpp"
#include "eval/widening.hpp"

namespace outflank {
namespace {

constexpr Envelope kWeightsEnvelope{
    .magic = "OFLKWGTS", .kind = "weights", .version = 3, .oldest_version = 2};

/// Far above any fitted value; it keeps the model's arithmetic finite.
constexpr double kLargestErrorFactor = 1000;

void read_error_factors(ByteReader& reader, ErrorModel::Terms& factors) {
    reader.read_into<double>(factors);
    for (const double factor : factors) {
        if (!(std::abs(factor) < kLargestErrorFactor)) throw Error{"the error model is damaged"};
    }
}

void read_heads(ByteReader& reader, const NetworkShape& shape, Stage& stage) {
    for (Head& head : stage.heads) {
        for (Head::PerChannel* const part : {&head.bias, &head.linear, &head.square}) {
            reader.read_into(std::span{*part}.first(shape.channels));
        }
        head.offset = reader.read<std::int16_t>();
        for (Unit& unit : std::span{head.units}.first(shape.units)) {
            reader.read_into(std::span{unit.weights}.first(shape.channels));
            unit.bias = reader.read<std::int16_t>();
            unit.output = reader.read<std::int16_t>();
        }
    }
}

void append_heads(std::string& bytes, const Stage& stage) {
    for (const Head& head : stage.heads) {
        append_values<std::int16_t>(bytes, head.bias);
        append_values<std::int16_t>(bytes, head.linear);
        append_values<std::int16_t>(bytes, head.square);
        append_value(bytes, head.offset);
        append_values<Unit>(bytes, head.units);
    }
}

void require_stage_count(std::size_t count) {
    if (count >= 1 && count <= WeightsFile::kMostStages) return;
    throw Error{
        fmt::format("weights have 1 to {} stages, not {}", WeightsFile::kMostStages, count)};
}

/// The stages without their weights.
std::vector<Stage> read_stage_list(ByteReader& reader) {
    const auto count = reader.read<std::uint8_t>();
    require_stage_count(count);
    std::vector<Stage> stages(count);
    int previous = -1;
    for (Stage& stage : stages) {
        stage.fewest_empties = reader.read<std::uint8_t>();
        stage.is_branch = reader.read<std::uint8_t>() != 0;
        if (stage.fewest_empties <= previous || stage.fewest_empties > kSquareCount) {
            throw Error{"the stages are out of order"};
        }
        previous = stage.fewest_empties;
    }
    if (stages.front().fewest_empties != 0) throw Error{"no stage serves the end of the game"};
    if (stages.front().is_branch) throw Error{"the first stage is a branch of none"};
    return stages;
}

std::vector<Stage> read_stages(ByteReader& reader) {
    const NetworkShape shape = NetworkShape::read(reader);
    const Widening widening{shape};
    std::vector<Stage> stages = read_stage_list(reader);
    for (std::size_t i = 0; i < stages.size(); ++i) {
        Stage& stage = stages[i];
        read_heads(reader, shape, stage);
        const std::size_t count = widening.narrow_cell_count();
        stage.cells.reserve(count);
        system::prefer_huge_pages(stage.cells.data(), count * sizeof(Cell));
        if (stage.is_branch) stage.cells = stages[i - 1].cells;
        stage.cells.resize(count);
        add_packed(reader, shape.channels, stage.cells);
    }
    for (Stage& stage : stages) stage.cells = widening.widened(std::move(stage.cells));
    return stages;
}

std::vector<Stage> read_stages_of_version_2(ByteReader& reader) {
    const NetworkShape shape = NetworkShape::of_version_2();
    const Widening widening{shape};
    std::vector<Stage> stages{{.fewest_empties = 0}, {.fewest_empties = 22}};
    for (Stage& stage : stages) {
        read_heads(reader, shape, stage);
        std::vector<Cell> cells(widening.narrow_cell_count());
        for (Cell& cell : cells) reader.read_into(std::span{cell}.first(shape.channels));
        stage.cells = widening.widened(std::move(cells));
    }
    return stages;
}

}  // namespace

WeightsFile WeightsFile::blank(FlipRule flip_rule) {
    constexpr int kFewestMidgameEmpties = 22;
    WeightsFile file{.flip_rule = flip_rule};
    for (const int empties : {0, kFewestMidgameEmpties}) {
        file.stages.push_back(
            {.fewest_empties = empties, .cells = std::vector<Cell>(folding().cell_count)});
    }
    return file;
}

WeightsFile WeightsFile::decode(std::string_view bytes, std::string_view name) {
    try {
        ByteReader reader{kWeightsEnvelope.open(bytes)};
        const auto rule = reader.read<std::uint32_t>();
        if (rule > static_cast<std::uint32_t>(FlipRule::Chain)) throw Error{"unknown flip rule"};
        WeightsFile file{.flip_rule = static_cast<FlipRule>(rule)};
        read_error_factors(reader, file.errors.midgame);
        read_error_factors(reader, file.errors.endgame);
        file.stages = kWeightsEnvelope.version_in(bytes) == 2 ? read_stages_of_version_2(reader)
                                                              : read_stages(reader);
        if (!reader.rest().empty()) throw Error{"more weights than the patterns have"};
        return file;
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
}

WeightsFile WeightsFile::read(const std::filesystem::path& path) {
    return decode(system::read_file(path, kMostBytes), path.string());
}

std::string WeightsFile::encode() const {
    std::string contents;
    append_value(contents, static_cast<std::uint32_t>(flip_rule));
    append_values<double>(contents, errors.midgame);
    append_values<double>(contents, errors.endgame);
    NetworkShape::built_in().append_to(contents);
    append_value(contents, static_cast<std::uint8_t>(stages.size()));
    for (const Stage& stage : stages) {
        append_value(contents, static_cast<std::uint8_t>(stage.fewest_empties));
        append_value(contents, static_cast<std::uint8_t>(stage.is_branch));
    }
    std::span<const Cell> previous;
    for (const Stage& stage : stages) {
        append_heads(contents, stage);
        append_packed(contents, stage.cells, stage.is_branch ? previous : std::span<const Cell>{});
        previous = stage.cells;
    }
    return kWeightsEnvelope.seal(contents);
}

std::uint32_t WeightsFile::checksum_in(std::string_view bytes) {
    return kWeightsEnvelope.checksum_in(bytes);
}

int WeightsFile::stage_of(int empties) const {
    int stage = static_cast<int>(stages.size()) - 1;
    while (stage > 0 && stages[stage].fewest_empties > empties) --stage;
    return stage;
}

void WeightsFile::split_at(int empties) {
    const int stage = stage_of(empties);
    if (stages[stage].fewest_empties == empties) return;
    require_stage_count(stages.size() + 1);
    Stage branch = stages[stage];
    branch.fewest_empties = empties;
    branch.is_branch = true;
    stages.insert(stages.begin() + stage + 1, std::move(branch));
}

}  // namespace outflank
