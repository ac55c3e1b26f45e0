#include "eval/weights_file.hpp"

#include <cmath>

#include <fmt/core.h>

#include "engine/bytes.hpp"
#include "engine/system/files.hpp"
#include "eval/envelope.hpp"
#include "eval/folding.hpp"
#include "eval/patterns.hpp"

namespace outflank {
namespace {

constexpr Envelope kWeightsEnvelope{.magic = "OFLKWGTS", .kind = "weights", .version = 1};

constexpr std::uint64_t kLargestWeightsFile = 64 << 20;

/// Far above any fitted value; it keeps the model's arithmetic finite.
constexpr double kLargestErrorFactor = 1000;

void read_error_factors(ByteReader& reader, ErrorModel::Terms& factors) {
    reader.read_into<double>(factors);
    for (const double factor : factors) {
        if (!(std::abs(factor) < kLargestErrorFactor)) throw Error{"the error model is damaged"};
    }
}

}  // namespace

WeightsFile WeightsFile::blank(FlipRule flip_rule) {
    const std::size_t count = std::size_t{kPhaseCount} * folding().parameter_count;
    return {.flip_rule = flip_rule, .errors = {}, .parameters = std::vector<std::int16_t>(count)};
}

WeightsFile WeightsFile::decode(std::string_view bytes, std::string_view name) {
    try {
        ByteReader reader{kWeightsEnvelope.open(bytes)};
        const auto rule = reader.read<std::uint32_t>();
        if (rule > static_cast<std::uint32_t>(FlipRule::Chain)) throw Error{"unknown flip rule"};
        WeightsFile file = blank(static_cast<FlipRule>(rule));
        read_error_factors(reader, file.errors.midgame);
        read_error_factors(reader, file.errors.endgame);
        reader.read_into<std::int16_t>(file.parameters);
        if (!reader.rest().empty()) throw Error{"more weights than the patterns have"};
        return file;
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", name, error.what())};
    }
}

WeightsFile WeightsFile::read(const std::filesystem::path& path) {
    return decode(system::read_file(path, kLargestWeightsFile), path.string());
}

std::string WeightsFile::encode() const {
    std::string contents;
    append_value(contents, static_cast<std::uint32_t>(flip_rule));
    append_values<double>(contents, errors.midgame);
    append_values<double>(contents, errors.endgame);
    append_values<std::int16_t>(contents, parameters);
    return kWeightsEnvelope.seal(contents);
}

std::uint32_t WeightsFile::checksum_in(std::string_view bytes) {
    return kWeightsEnvelope.checksum_in(bytes);
}

}  // namespace outflank
