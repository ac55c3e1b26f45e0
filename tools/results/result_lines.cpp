#include "tools/results/result_lines.hpp"

#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tools/report/output.hpp"
#include "tools/results/collation.hpp"

namespace outflank::results {
namespace {

/// What a result is about, and what produced it. What a line does not state is empty.
struct Heading {
    std::int64_t index;
    /// The position, or the game and its players.
    std::string subject;
    std::string command;
    std::string rules;
    std::string asked;
    std::string weights;
    std::string book;
    std::string input;
    std::int64_t total;
    std::int64_t skipped;

    explicit Heading(const Json& result)
        : index{result.at("index").get<std::int64_t>()},
          command{result.contains("transcript") ? "analyze" : "solve"},
          rules{result.value("rules", "othello")},
          asked{result.value("asked", "none")},
          weights{result.value("weights", "")},
          book{result.value("book", "")},
          input{result.value("input", "")},
          total{result.value("total", std::int64_t{0})},
          skipped{result.value("skipped", std::int64_t{0})} {
        if (index < 1 || total < 0 || skipped < 0) throw Error{"the line is damaged"};
        for (const char* key : {"board", "side", "start", "transcript", "black", "white"}) {
            subject += result.value(key, "") + '\n';
        }
    }
};

void require_alike(std::string_view what, const std::string& found, const std::string& wanted) {
    if (found.empty() || wanted.empty() || found == wanted) return;
    throw Error{fmt::format("a result of another run, with {} {} in place of {}", what,
                            printable(found), printable(wanted))};
}

/// One input may hold several rule sets, and each has weights and a book of its own.
void require_same_run(const Heading& found, const Heading& wanted) {
    require_alike("the command", found.command, wanted.command);
    require_alike("the options", found.asked, wanted.asked);
    if (found.rules == wanted.rules) {
        require_alike("the weights", found.weights, wanted.weights);
        require_alike("the book", found.book, wanted.book);
    }
    const bool has_other_input =
        !found.input.empty() && !wanted.input.empty() && found.input != wanted.input;
    if (has_other_input) require_alike("the rules", found.rules, wanted.rules);
    if (found.total > 0 && wanted.total > 0) {
        require_alike("an input of", fmt::format("{} records", found.total),
                      fmt::format("{} records", wanted.total));
    }
    require_alike("the input", found.input, wanted.input);
}

/// Gives the JSON library's failures a message of ours.
template <typename Receive>
void take_result(std::string_view line, Receive receive) {
    if (!holds_result_lines(line)) throw Error{"not a result of solve or analyze in JSON"};
    try {
        receive(parse_json(line));
    } catch (const Json::exception&) {
        throw Error{"the line is cut off or damaged"};
    }
}

}  // namespace

void Census::add_to(Json& result) const {
    result["input"] = fmt::format("{:016x}", digest);
    result["total"] = total;
    if (skipped > 0) result["skipped"] = skipped;
}

bool holds_result_lines(std::string_view start) {
    return start.find(R"("index")") != std::string_view::npos;
}

bool is_cut_off_result(std::string_view line) {
    constexpr std::string_view kOpening = R"({"index":)";
    return (line.starts_with(kOpening) || kOpening.starts_with(line)) && !Json::accept(line);
}

bool already_holds(Journal& journal, const Json& heading) {
    const auto compare = [&](const Json& result) {
        const Heading found{result};
        const Heading wanted{heading};
        require_same_run(found, wanted);
        if (found.index == wanted.index) require_alike("the rules", found.rules, wanted.rules);
        if (found.index != wanted.index || found.subject != wanted.subject) {
            throw Error{fmt::format(
                "not a result for this input and shard, whose next is number {}", wanted.index)};
        }
    };
    return journal.next_earlier([&](std::string_view line) { take_result(line, compare); });
}

std::string merge_result_lines(const MergeRequest& request) {
    Collation lines;
    /// For each rule set, the heading that states the most.
    std::map<std::string, Heading> runs;
    Census census;
    read_results(request, [&](const Json& result, LineAddress address) {
        const Heading heading{result};
        for (const auto& [rules, run] : runs) require_same_run(heading, run);
        if (!lines.add(heading.index, address))
            throw Error{fmt::format("result {} is doubled", heading.index)};
        Heading& run = runs.try_emplace(heading.rules, heading).first->second;
        if (heading.total >= run.total && heading.input >= run.input &&
            heading.weights >= run.weights)
            run = heading;
        if (heading.total > 0) census = {heading.total, heading.skipped};
    });
    if (runs.empty()) throw Error{"found no whole result to merge"};

    const std::int64_t expected = std::max(census.total, lines.highest()) - census.skipped;
    const std::int64_t missing = expected - lines.size();
    if (missing > 0 && census.skipped > 0) {
        request.refuse(fmt::format("missing {} of the {} results", missing, expected));
    } else if (missing > 0) {
        request.refuse(describe_missing(missing, expected, "results",
                                        [&](std::int64_t index) { return !lines.has(index); }));
    }
    const auto pass_on = [&](Json result) {
        for (const char* key : {"input", "total", "skipped"}) result.erase(key);
        const std::string line = json_line(result);
        if (request.write_joined) request.write_joined(line);
        if (request.json) report::print(line);
    };
    if (request.write_joined || request.json) {
        lines.replay(request.files, [&](std::string_view line) { take_result(line, pass_on); });
    }
    return request.json ? ""
                        : fmt::format("{} of {} results\n", with_commas(lines.size()),
                                      with_commas(expected));
}

void read_results(const MergeRequest& request,
                  const std::function<void(const Json&, LineAddress)>& receive) {
    const auto take = [&](std::string_view line, LineAddress address) {
        take_result(line, [&](const Json& result) { receive(result, address); });
    };
    read_journals(request.files, nullptr, take, request.refuse);
}

}  // namespace outflank::results
