#include "eval/folding.hpp"

#include <numeric>
#include <span>

namespace outflank {
namespace {

/// A symmetry that lays an input on itself.
struct Mirror {
    Symmetry symmetry;
    /// For each reading, counted from the lowest, the reading of its image.
    std::vector<int> readings;
};

std::vector<int> mirrored_readings(const Pattern& pattern, const Pattern& image) {
    std::vector<int> mirrored{0};
    for (int digit = 0; digit < pattern.size; ++digit) {
        int value = 1;
        for (int i = 0; image.squares[i] != pattern.squares[digit]; ++i) value *= 3;
        const std::size_t known = mirrored.size();
        for (std::size_t i = 0; i < 2 * known; ++i) mirrored.push_back(mirrored[i] + value);
    }
    return mirrored;
}

/// The identity comes first.
std::vector<Mirror> mirrors_of(std::string_view shape) {
    const Pattern pattern = Pattern::of(shape, kSymmetries.front());
    std::vector<Mirror> mirrors;
    for (const Symmetry symmetry : kSymmetries) {
        const Pattern image = Pattern::of(shape, symmetry);
        if (image.footprint() != pattern.footprint()) continue;
        mirrors.push_back({symmetry, mirrored_readings(pattern, image)});
    }
    return mirrors;
}

/// Transposing the first quadrant changes none of its counts.
std::vector<Mirror> mirrors_of_quadrant() {
    std::vector<int> unchanged(kSlotCount - kFirstQuadrantSlot);
    std::iota(unchanged.begin(), unchanged.end(), 0);
    return {{kSymmetries.front(), unchanged}, {Symmetry{.transposes = true}, unchanged}};
}

void add_rows(Folding& fold, std::span<const Mirror> mirrors) {
    constexpr std::int32_t kUnnumbered = -1;
    const std::size_t first = fold.rows.size();
    const std::size_t count = mirrors.front().readings.size();
    fold.rows.resize(first + count, {kUnnumbered, kUnnumbered, kUnnumbered, kUnnumbered});
    for (std::size_t reading = 0; reading < count; ++reading) {
        for (int corner = 0; corner < kCornerCount; ++corner) {
            if (fold.rows[first + reading][corner] != kUnnumbered) continue;
            for (const Mirror& mirror : mirrors) {
                Folding::Row& image = fold.rows[first + mirror.readings[reading]];
                image[corner_image(mirror.symmetry, corner)] = fold.cell_count;
            }
            ++fold.cell_count;
        }
    }
}

Folding make_folding() {
    Folding fold;
    fold.rows.reserve(kSlotCount);
    for (const std::string_view shape : kShapes) add_rows(fold, mirrors_of(shape));
    add_rows(fold, mirrors_of_quadrant());
    return fold;
}

}  // namespace

const Folding& folding() {
    static const Folding shared = make_folding();
    return shared;
}

}  // namespace outflank
