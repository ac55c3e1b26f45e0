#include "eval/weights_file.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/bytes.hpp"
#include "base/envelope.hpp"
#include "base/system/files.hpp"
#include "eval/folding.hpp"

namespace outflank {
namespace {

constexpr Envelope kWeightsEnvelope{.magic = "OFLKWGTS", .kind = "weights", .version = 2};

constexpr std::uint64_t kLargestWeightsFile = 64 << 20;

/// Far above any fitted value; it keeps the model's arithmetic finite.
constexpr double kLargestErrorFactor = 1000;

void read_error_factors(ByteReader& reader, ErrorModel::Terms& factors) {
    reader.read_into<double>(factors);
    for (const double factor : factors) {
        if (!(std::abs(factor) < kLargestErrorFactor)) throw Error{"the error model is damaged"};
    }
}

void read_network(ByteReader& reader, Network& network) {
    for (Head& head : network.heads) {
        reader.read_into<std::int16_t>(head.bias);
        reader.read_into<std::int16_t>(head.linear);
        reader.read_into<std::int16_t>(head.square);
        head.offset = reader.read<std::int16_t>();
    }
    reader.read_into<Cell>(network.cells);
}

void append_network(std::string& bytes, const Network& network) {
    for (const Head& head : network.heads) {
        append_values<std::int16_t>(bytes, head.bias);
        append_values<std::int16_t>(bytes, head.linear);
        append_values<std::int16_t>(bytes, head.square);
        append_value(bytes, head.offset);
    }
    append_values<Cell>(bytes, network.cells);
}

}  // namespace

WeightsFile WeightsFile::blank(FlipRule flip_rule) {
    WeightsFile file{.flip_rule = flip_rule};
    for (Network& network : file.networks) network.cells.resize(folding().cell_count);
    return file;
}

WeightsFile WeightsFile::decode(std::string_view bytes, std::string_view name) {
    try {
        ByteReader reader{kWeightsEnvelope.open(bytes)};
        const auto rule = reader.read<std::uint32_t>();
        if (rule > static_cast<std::uint32_t>(FlipRule::Chain)) throw Error{"unknown flip rule"};
        WeightsFile file = blank(static_cast<FlipRule>(rule));
        read_error_factors(reader, file.errors.midgame);
        read_error_factors(reader, file.errors.endgame);
        for (Network& network : file.networks) read_network(reader, network);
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
    for (const Network& network : networks) append_network(contents, network);
    return kWeightsEnvelope.seal(contents);
}

std::uint32_t WeightsFile::checksum_in(std::string_view bytes) {
    return kWeightsEnvelope.checksum_in(bytes);
}

}  // namespace outflank
