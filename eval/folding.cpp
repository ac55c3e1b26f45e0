#include "eval/folding.hpp"

#include <numeric>

namespace outflank {
namespace {

/// A symmetry that lays an input on itself.
struct Mirror {
    Mirror(Symmetry symmetry, std::vector<int> images) : readings{std::move(images)} {
        for (int i = 0; i < kCornerCount; ++i) corners[i] = corner_image(symmetry, i);
    }

    std::array<int, kCornerCount> corners{};
    /// For each reading, counted from the lowest, the reading of its image.
    std::vector<int> readings;
};

/// The identity comes first.
std::vector<Mirror> mirrors_of(const NetworkShape::Squares& pattern) {
    std::vector<Mirror> mirrors;
    for (const Symmetry symmetry : kSymmetries) {
        NetworkShape::Squares image = pattern;
        for (Square& square : image) square = symmetry(square);
        if (footprint_of(image) != footprint_of(pattern)) continue;
        mirrors.emplace_back(symmetry, readings_of_part(pattern, image));
    }
    return mirrors;
}

/// Transposing the first quadrant changes none of its counts.
std::vector<Mirror> mirrors_of_quadrant() {
    std::vector<int> unchanged(kQuadrantReadings);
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
                image[mirror.corners[corner]] = fold.cell_count;
            }
            ++fold.cell_count;
        }
    }
    fold.first_slots.push_back(fold.rows.size());
}

}  // namespace

Folding::Folding(const NetworkShape& shape) {
    rows.reserve(kSlotCount + kShapes.size() * kCoreReadings);
    for (const NetworkShape::Squares& pattern : shape.patterns)
        add_rows(*this, mirrors_of(pattern));
    if (shape.has_quadrants) add_rows(*this, mirrors_of_quadrant());
}

const Folding& folding() {
    static const Folding shared{NetworkShape::built_in()};
    return shared;
}

std::vector<int> readings_of_part(const NetworkShape::Squares& whole,
                                  const NetworkShape::Squares& part) {
    std::vector<int> readings{0};
    for (const Square square : whole) {
        int value = 0;
        for (int digit = 0, power = 1; digit < std::ssize(part); ++digit, power *= 3) {
            if (part[digit] == square) value = power;
        }
        const std::size_t known = readings.size();
        readings.resize(3 * known);
        for (std::size_t i = 0; i < 2 * known; ++i) readings[known + i] = readings[i] + value;
    }
    return readings;
}

}  // namespace outflank
