#pragma once

#include <functional>

#include "formats/record.hpp"
#include "protocol/edax/options.hpp"

namespace outflank::protocol::edax {

/// Edax's `-solve`. Scripts count its lines and wait for its rules, so each problem's text is
/// complete before the next problem is read.
class ProblemRun {
public:
    using Print = std::function<void(std::string_view)>;

    ProblemRun(const ConsoleSettings& settings, Print print);

    void solve(std::int64_t number, const formats::Record& problem);
    void finish(std::string_view file_name);

private:
    [[nodiscard]] Result search_aloud(const Request& request);
    /// Counts the errors against the problem's stated answers, and gives the words for them.
    [[nodiscard]] std::string judge(const Result& result, const formats::Record& problem);

    ConsoleSettings settings_;
    Session session_;
    Print print_;

    std::int64_t problems_ = 0;
    std::uint64_t nodes_ = 0;
    Seconds elapsed_{0};
    bool lacks_an_answer_ = false;
    std::int64_t wrong_moves_ = 0;
    std::int64_t wrong_scores_ = 0;
    double move_errors_ = 0;
    double score_errors_ = 0;
};

}  // namespace outflank::protocol::edax
