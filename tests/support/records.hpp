// Reading texts for the tests of the formats.
#pragma once

#include <string>
#include <vector>

#include "formats/reader.hpp"

namespace outflank::test {

inline std::string start_cells() {
    return Position{}.cells();
}

/// Everything that a reader yields, in order.
struct Reading {
    std::vector<formats::Record> records;
    std::vector<std::string> refusals;

    explicit Reading(formats::Reader reader);
    /// Refusals call the text "in".
    explicit Reading(std::string text)
        : Reading{formats::Reader::of_text(std::move(text), {}, "in")} {}
};

/// Of a file in tests/data/formats.
std::string sample_text(const std::string& name);

/// All that a record holds but its place, in a form that compares and prints.
std::string contents_of(formats::Record record);

}  // namespace outflank::test
