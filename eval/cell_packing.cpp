#include "eval/cell_packing.hpp"

#include <bit>

#include "eval/cell_bytes.hpp"
#include "eval/shape.hpp"

namespace outflank {
namespace {

constexpr int kChannelsPerByte = NetworkShape::kChannelGroup;
/// Enough for the difference of two weights.
constexpr int kMostPlanes = 7;

/// Each bit of a byte as a byte of a word.
constexpr auto kBitsAsBytes = [] {
    std::array<std::uint64_t, 256> words{};
    for (std::uint64_t byte = 0; byte < words.size(); ++byte) {
        for (int bit = 0; bit < 8; ++bit) words[byte] |= (byte >> bit & 1) << (8 * bit);
    }
    return words;
}();

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3. High bits are then mostly 0, which deflate can use.
unsigned zigzag(int weight) {
    return weight < 0 ? -2 * weight - 1 : 2 * weight;
}

void append_planes(std::string& bytes, const Cell& cell) {
    unsigned all_bits = 0;
    for (const std::int8_t weight : cell) all_bits |= zigzag(weight);
    const auto planes = static_cast<int>(std::bit_width(all_bits));
    bytes += static_cast<char>(planes);
    for (int first = 0; first < kChannels; first += kChannelsPerByte) {
        for (int plane = planes; plane-- > 0;) {
            unsigned byte = 0;
            for (int bit = 0; bit < kChannelsPerByte; ++bit) {
                byte |= (zigzag(cell[first + bit]) >> plane & 1) << bit;
            }
            bytes += static_cast<char>(byte);
        }
    }
}

/// Eight weights.
std::uint64_t read_group(const char* bytes, int planes) {
    std::uint64_t halves = 0;
    for (int plane = 0; plane < planes - 1; ++plane) {
        halves = 2 * halves + kBitsAsBytes[static_cast<std::uint8_t>(bytes[plane])];
    }
    return halves ^ kBitsAsBytes[static_cast<std::uint8_t>(bytes[planes - 1])] * 0xff;
}

}  // namespace

void append_packed(std::string& bytes, std::span<const Cell> cells, std::span<const Cell> base) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        Cell difference = cells[i];
        for (int channel = 0; channel < kChannels && !base.empty(); ++channel) {
            difference[channel] = static_cast<std::int8_t>(difference[channel] - base[i][channel]);
        }
        append_planes(bytes, difference);
    }
}

void add_packed(ByteReader& reader, int channels, std::span<Cell> cells) {
    using TwoGroups = std::uint64_t __attribute__((vector_size(sizeof(CellBytes))));
    const int groups = channels / kChannelsPerByte;
    CellBytes highest_raised{};
    for (Cell& cell : cells) {
        const int planes = reader.read<std::uint8_t>();
        if (planes == 0) continue;
        if (planes > kMostPlanes) throw Error{"a cell has too many bits"};
        const char* const bytes = reader.take(static_cast<std::size_t>(planes) * groups).data();
        const auto group_at = [&](std::ptrdiff_t group) {
            return group < groups ? read_group(bytes + group * planes, planes) : 0;
        };
        for (int first = 0; first < channels; first += kWeightsPerVector) {
            const int group = first / kChannelsPerByte;
            const TwoGroups stored{group_at(group), group_at(group + 1)};
            const CellBytes sum = load_bytes(&cell[first]) + reinterpret_cast<CellBytes>(stored);
            store_bytes(&cell[first], sum);
            highest_raised = larger(highest_raised, sum + each_byte(kLargestCellWeight));
        }
    }
    for (int i = 0; i < kWeightsPerVector; ++i) {
        if (highest_raised[i] > 2 * kLargestCellWeight) throw Error{"a weight is out of range"};
    }
}

}  // namespace outflank
