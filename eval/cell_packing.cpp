#include "eval/cell_packing.hpp"

#include <algorithm>
#include <bit>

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

/// What is added to numbers of so many bits, so that none is negative.
constexpr int excess_of(int planes) {
    return (1 << planes) / 2;
}

int planes_for(const Cell& cell) {
    const auto [lowest, highest] = std::minmax_element(cell.begin(), cell.end());
    if (*lowest == 0 && *highest == 0) return 0;
    const auto reach = static_cast<unsigned>(std::max<int>(*highest, -1 - *lowest));
    return 1 + static_cast<int>(std::bit_width(reach));
}

void append_planes(std::string& bytes, const Cell& cell) {
    const int planes = planes_for(cell);
    bytes += static_cast<char>(planes);
    for (int first = 0; first < kChannels; first += kChannelsPerByte) {
        for (int plane = planes; plane-- > 0;) {
            int byte = 0;
            for (int bit = 0; bit < kChannelsPerByte; ++bit) {
                byte |= ((cell[first + bit] + excess_of(planes)) >> plane & 1) << bit;
            }
            bytes += static_cast<char>(byte);
        }
    }
}

Cell read_planes(ByteReader& reader, int groups) {
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    constexpr int kSignBit = 0x80;
    const int planes = reader.read<std::uint8_t>();
    if (planes > kMostPlanes) throw Error{"a cell has too many bits"};
    const char* next = reader.take(static_cast<std::size_t>(planes) * groups).data();
    std::array<std::uint64_t, kChannels / kChannelsPerByte> words{};
    for (int group = 0; group < groups; ++group) {
        std::uint64_t word = 0;
        for (int plane = 0; plane < planes; ++plane) {
            word = 2 * word + kBitsAsBytes[static_cast<std::uint8_t>(*next++)];
        }
        // Takes the excess off eight bytes at once, with no borrow between them.
        words[group] = (word + (kSignBit - excess_of(planes)) * kEachByte) ^ kSignBit * kEachByte;
    }
    return std::bit_cast<Cell>(words);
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
    std::uint8_t highest_raised = 0;
    for (Cell& cell : cells) {
        Cell sum = read_planes(reader, channels / kChannelsPerByte);
        for (int i = 0; i < kChannels; ++i) {
            sum[i] = static_cast<std::int8_t>(sum[i] + cell[i]);
            highest_raised =
                std::max(highest_raised, static_cast<std::uint8_t>(sum[i] + kLargestCellWeight));
        }
        cell = sum;
    }
    if (highest_raised > 2 * kLargestCellWeight) throw Error{"a weight is out of range"};
}

}  // namespace outflank
