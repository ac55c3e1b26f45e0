#include "eval/folding.hpp"

#include <algorithm>

#include "eval/patterns.hpp"

namespace outflank {
namespace {

/// For each reading of the shape, counted from the lowest, the reading of its mirror image.
/// No shape has more than one mirror that moves its squares.
std::vector<int> mirrored_readings(std::string_view shape) {
    const Pattern pattern = Pattern::of(shape, kSymmetries.front());
    Pattern mirror = pattern;
    for (const Symmetry symmetry : kSymmetries) {
        const Pattern image = Pattern::of(shape, symmetry);
        if (image.footprint() == pattern.footprint() && image.squares != pattern.squares) {
            mirror = image;
        }
    }
    std::vector<int> mirrored{0};
    for (int digit = 0; digit < pattern.size; ++digit) {
        int value = 1;
        for (int i = 0; mirror.squares[i] != pattern.squares[digit]; ++i) value *= 3;
        const std::size_t known = mirrored.size();
        for (std::size_t i = 0; i < 2 * known; ++i) mirrored.push_back(mirrored[i] + value);
    }
    return mirrored;
}

Folding make_folding() {
    Folding result;
    std::vector<std::int32_t>& parameters = result.parameter_of_slot;
    parameters.reserve(kSlotCount);
    for (const std::string_view shape : kShapes) {
        const std::size_t first = parameters.size();
        for (const int twin : mirrored_readings(shape)) {
            const bool seen = first + twin < parameters.size();
            parameters.push_back(seen ? parameters[first + twin] : result.parameter_count++);
        }
    }
    while (parameters.size() < kSlotCount) parameters.push_back(result.parameter_count++);
    return result;
}

}  // namespace

const Folding& folding() {
    static const Folding shared = make_folding();
    return shared;
}

}  // namespace outflank
