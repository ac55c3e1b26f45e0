#include "eval/widening.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "eval/folding.hpp"

namespace outflank {
namespace {

/// With other mirrors, the host would lie on the board more or less often than its guest.
bool can_host(Bitboard host, Bitboard guest) {
    return (guest & ~host).none() &&
           std::all_of(kSymmetries.begin(), kSymmetries.end(), [&](Symmetry symmetry) {
               return (symmetry(host) == host) == (symmetry(guest) == guest);
           });
}

/// The number of the smallest built-in pattern that can stand in for this one, and is not taken.
std::size_t host_of(const NetworkShape::Squares& guest, std::span<const std::size_t> taken) {
    const std::vector<NetworkShape::Squares>& hosts = NetworkShape::built_in().patterns;
    std::optional<std::size_t> best;
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        if (std::find(taken.begin(), taken.end(), i) != taken.end()) continue;
        if (!can_host(footprint_of(hosts[i]), footprint_of(guest))) continue;
        if (!best || hosts[i].size() < hosts[*best].size()) best = i;
    }
    if (best) return *best;
    std::string names;
    for (const Square square : guest) append_part(names, " ", square.name());
    throw Error{fmt::format("the weights need the pattern {}, which this outflank lacks", names)};
}

}  // namespace

Widening::Widening(const NetworkShape& narrow) : narrow_cell_count_{folding().cell_count} {
    const NetworkShape& wide = NetworkShape::built_in();
    if (narrow == wide) return;
    if (narrow.channels > wide.channels) {
        throw Error{fmt::format("the weights need {} channels, and this outflank has {}",
                                narrow.channels, wide.channels)};
    }
    if (narrow.units > wide.units) {
        throw Error{fmt::format("the weights need {} hidden units, and this outflank has {}",
                                narrow.units, wide.units)};
    }
    // This comes before the folding, whose size it bounds.
    std::vector<std::size_t> hosts;
    hosts.reserve(narrow.patterns.size());
    for (const auto& pattern : narrow.patterns) hosts.push_back(host_of(pattern, hosts));

    const Folding narrow_folding{narrow};
    narrow_cell_count_ = narrow_folding.cell_count;
    sources_.assign(folding().cell_count, kNewCell);
    using Rows = std::span<const Folding::Row>;
    const auto copy_rows = [&](Rows wide_rows, Rows narrow_rows, std::span<const int> readings) {
        for (std::size_t reading = 0; reading < wide_rows.size(); ++reading) {
            for (int corner = 0; corner < kCornerCount; ++corner) {
                sources_[wide_rows[reading][corner]] = narrow_rows[readings[reading]][corner];
            }
        }
    };
    for (std::size_t i = 0; i < hosts.size(); ++i) {
        copy_rows(folding().rows_of(hosts[i]), narrow_folding.rows_of(i),
                  readings_of_part(wide.patterns[hosts[i]], narrow.patterns[i]));
    }
    if (narrow.has_quadrants) {
        std::vector<int> unchanged(kQuadrantReadings);
        std::iota(unchanged.begin(), unchanged.end(), 0);
        copy_rows(folding().rows_of_quadrants(), narrow_folding.rows_of_quadrants(), unchanged);
    }
}

std::vector<Cell> Widening::widened(std::vector<Cell> narrow) const {
    if (sources_.empty()) return narrow;
    std::vector<Cell> wide(sources_.size());
    for (std::size_t i = 0; i < wide.size(); ++i) {
        if (sources_[i] != kNewCell) wide[i] = narrow[sources_[i]];
    }
    return wide;
}

}  // namespace outflank
