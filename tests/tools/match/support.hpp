// Running matches through the real binary, and reading what they leave.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"

namespace outflank::match::testing {

using test::contains;
using test::lines_of;
using test::Run;
using test::run_outflank;
using test::TemporaryFolder;
using Arguments = std::vector<std::string>;

inline std::string scripted(const std::string& arguments = "") {
    return "'" + test::scripted_engine_binary() + "' " + arguments;
}

inline std::string outflank_engine(const std::string& arguments) {
    return '\'' + test::outflank_binary() + "' " + arguments + " --hash 1";
}

inline Arguments operator+(Arguments first, const Arguments& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

/// A match from a few fixed openings, which spares the search for generated ones.
inline Arguments match_of(const Arguments& arguments) {
    return Arguments{"match", "--json", "--openings", test::data_file("openings.txt")} + arguments;
}

inline std::string summary_of(const Run& run) {
    INFO(run.err);
    REQUIRE(!run.out.empty());
    return lines_of(run.out).back();
}

/// The first number with this key in the summary.
inline double figure(const Run& run, const std::string& key) {
    const std::string summary = summary_of(run);
    const std::size_t at = summary.find('"' + key + "\":");
    REQUIRE(at != std::string::npos);
    return std::stod(summary.substr(at + key.size() + 3));
}

/// The summary up to the engines' times, which differ from run to run.
inline std::string results_of(const Run& run) {
    const std::string summary = summary_of(run);
    return summary.substr(0, summary.find("\"seconds\""));
}

inline int count_of(std::string_view part, std::string_view text) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

}  // namespace outflank::match::testing
