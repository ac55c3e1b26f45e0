#include "search/draw.hpp"

#include <cmath>

namespace outflank {

const Line& draw_line(std::span<const Line> lines, double tolerance, Random& random) {
    const auto weight = [&](const Line& line) {
        return std::exp(in_discs(line.score - lines.front().score) / tolerance);
    };
    double total = 0;
    for (const Line& line : lines) total += weight(line);
    double left = random.fraction() * total;
    for (const Line& line : lines) {
        left -= weight(line);
        if (left < 0) return line;
    }
    return lines.front();
}

}  // namespace outflank
