#include "tools/report/csv.hpp"

#include <array>
#include <span>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace outflank::report {
namespace {

constexpr std::array kSolutionColumns{"index",   "id",    "game",    "board", "side",
                                      "empties", "rules", "played",  "move",  "score",
                                      "exact",   "lower", "upper",   "depth", "confidence",
                                      "pv",      "nodes", "seconds", "asked", "weights"};
constexpr std::array kReviewColumns{"game",  "black", "white",      "ply",    "side",  "move",
                                    "score", "best",  "best_score", "loss",   "exact", "book",
                                    "given", "rules", "asked",      "weights"};

/// The parts of a list stand side by side.
std::string words_of(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_structured()) return value.is_null() ? "" : value.dump();
    std::string words;
    for (const Json& part : value) append_part(words, " ", words_of(part));
    return words;
}

std::string csv_cell(const Json& value) {
    std::string text = printable(words_of(value));
    // A spreadsheet would run these as formulas.
    if (!value.is_number() && is_one_of(char_at(trimmed(text), 0), "=+-@")) text.insert(0, "'");
    if (text.find_first_of(",;\"") == kNowhere) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

}  // namespace

std::string csv_header(std::span<const char* const> columns) {
    return fmt::format("{}\n", fmt::join(columns, ","));
}

std::string csv_row(std::span<const char* const> columns, const Json& object) {
    std::string row;
    for (const char* const column : columns) row += csv_cell(object.value(column, Json())) + ',';
    row.back() = '\n';
    return row;
}

std::string solutions_csv_header() {
    return csv_header(kSolutionColumns);
}

std::string solution_csv(const Json& solution) {
    std::string rows = csv_row(kSolutionColumns, solution);
    const Json moves = solution.value("moves", Json::array());
    for (std::size_t rank = 1; rank < moves.size(); ++rank) {
        Json other = solution;
        for (const char* const key : {"lower", "upper", "pv", "nodes", "seconds"}) other.erase(key);
        other.update(moves[rank]);
        if (other.contains("lower")) other["exact"] = false;
        rows += csv_row(kSolutionColumns, other);
    }
    return rows;
}

std::string reviews_csv_header() {
    return csv_header(kReviewColumns);
}

std::string review_csv(const Json& review) {
    std::string rows;
    for (Json ply : review.at("plies")) {
        for (const char* const key : {"black", "white", "rules", "asked", "weights"})
            ply[key] = review.value(key, Json());
        ply["game"] = review.at("index");
        rows += csv_row(kReviewColumns, ply);
    }
    return rows;
}

}  // namespace outflank::report
