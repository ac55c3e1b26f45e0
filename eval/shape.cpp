#include "eval/shape.hpp"

#include <span>

#include <fmt/core.h>

#include "eval/network.hpp"

namespace outflank {
namespace {

/// The inputs that are not patterns, as files number them.
enum class OtherInput : std::uint8_t { Quadrants };

NetworkShape shape_with(int channels, std::span<const std::string_view> patterns) {
    NetworkShape shape{.channels = channels, .has_quadrants = true};
    for (const std::string_view names : patterns) {
        const Pattern pattern = Pattern::of(names, kSymmetries.front());
        shape.patterns.emplace_back(pattern.squares.begin(),
                                    pattern.squares.begin() + pattern.size);
    }
    return shape;
}

NetworkShape::Squares read_pattern(ByteReader& reader) {
    NetworkShape::Squares pattern(reader.read<std::uint8_t>());
    for (Square& square : pattern) {
        const auto index = reader.read<std::uint8_t>();
        if (index >= kSquareCount) throw Error{"a pattern has a square off the board"};
        square = Square{index};
    }
    if (pattern.empty()) throw Error{"a pattern has no squares"};
    if (footprint_of(pattern).count() != std::ssize(pattern)) {
        throw Error{"a pattern has a square twice"};
    }
    return pattern;
}

}  // namespace

const NetworkShape& NetworkShape::built_in() {
    static const NetworkShape built = [] {
        NetworkShape shape = shape_with(kChannels, kShapes);
        shape.units = kUnits;
        for (std::size_t i = 0; i < kShapes.size(); ++i) {
            if (kCoreOfShape[i] < 0) continue;
            Squares core = shape.patterns[i];
            core.resize(kCoreSquares);
            shape.patterns.push_back(std::move(core));
        }
        return shape;
    }();
    return built;
}

NetworkShape NetworkShape::of_version_2() {
    constexpr std::array<std::string_view, 10> kReleasedPatterns{
        "a1 b1 c1 a2 b2 c2 a3 b3 c3", "a1 b1 c1 d1 a2 b2 c2 d2", "a1 b1 c1 d1 e1 f1 g1 h1",
        "a2 b2 c2 d2 e2 f2 g2 h2",    "a3 b3 c3 d3 e3 f3 g3 h3", "a4 b4 c4 d4 e4 f4 g4 h4",
        "d1 c2 b3 a4 e1 d2 c3 b4 a5", "f1 e2 d3 c4 b5 a6",       "g1 f2 e3 d4 c5 b6 a7",
        "a1 b2 c3 d4 e5 f6 g7 h8"};
    return shape_with(32, kReleasedPatterns);
}

NetworkShape NetworkShape::read(ByteReader& reader) {
    NetworkShape shape{.channels = reader.read<std::uint16_t>()};
    if (shape.channels == 0 || shape.channels % kChannelGroup != 0) {
        throw Error{fmt::format("{} channels are not groups of {}", shape.channels, kChannelGroup)};
    }
    shape.units = reader.read<std::uint8_t>();
    shape.patterns.resize(reader.read<std::uint8_t>());
    for (Squares& pattern : shape.patterns) pattern = read_pattern(reader);
    for (int left = reader.read<std::uint8_t>(); left > 0; --left) {
        const auto input = reader.read<std::uint8_t>();
        if (OtherInput{input} != OtherInput::Quadrants) {
            throw Error{fmt::format("the weights need input {}, which this outflank lacks", input)};
        }
        if (shape.has_quadrants) throw Error{"an input is listed twice"};
        shape.has_quadrants = true;
    }
    return shape;
}

void NetworkShape::append_to(std::string& bytes) const {
    append_value(bytes, static_cast<std::uint16_t>(channels));
    append_value(bytes, static_cast<std::uint8_t>(units));
    append_value(bytes, static_cast<std::uint8_t>(patterns.size()));
    for (const Squares& pattern : patterns) {
        append_value(bytes, static_cast<std::uint8_t>(pattern.size()));
        append_values<Square>(bytes, pattern);
    }
    append_value<std::uint8_t>(bytes, has_quadrants ? 1 : 0);
    if (has_quadrants) append_value(bytes, OtherInput::Quadrants);
}

Bitboard footprint_of(const NetworkShape::Squares& pattern) {
    Bitboard covered = kNoSquares;
    for (const Square square : pattern) covered |= Bitboard::of(square);
    return covered;
}

}  // namespace outflank
