#include "tools/results/result_lines.hpp"

#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"

namespace outflank::results {
namespace {

/// What a result is about, and what was asked.
struct Heading {
    std::int64_t index;
    /// The position, or the game and its players.
    std::string subject;
    std::string rules;
    bool is_review;
    std::string asked;
    std::optional<std::int64_t> total;

    explicit Heading(const Json& result)
        : index{result.at("index").get<std::int64_t>()},
          rules{result.value("rules", "othello")},
          is_review{result.contains("transcript")},
          asked{result.value("asked", "")} {
        for (const char* key : {"board", "side", "start", "transcript", "black", "white"}) {
            subject += result.value(key, "") + '\n';
        }
        if (result.contains("total")) total = result["total"].get<std::int64_t>();
    }

    [[nodiscard]] bool is_of_same_run(const Heading& other) const {
        return is_review == other.is_review && asked == other.asked &&
               (!total || !other.total || total == other.total);
    }
};

LineReceiver as_result(std::function<void(Json)> receive) {
    return [receive = std::move(receive)](std::string_view line) {
        if (!holds_result_lines(line)) throw Error{"not a result of solve or analyze in JSON"};
        try {
            receive(parse_json(line));
        } catch (const Json::exception&) {
            throw Error{"the line is cut off or damaged"};
        }
    };
}

}  // namespace

std::string result_line(Json result, Shard shard, std::optional<std::int64_t> total) {
    if (shard.count > 1 && total) result["total"] = *total;
    return json_line(result);
}

bool holds_result_lines(std::string_view start) {
    return start.find(R"("index")") != std::string_view::npos;
}

bool is_cut_off_result(std::string_view line) {
    constexpr std::string_view kOpening = R"({"index":)";
    return (line.starts_with(kOpening) || kOpening.starts_with(line)) && !Json::accept(line);
}

bool already_holds(Journal& journal, const Json& heading) {
    return journal.next_earlier(as_result([&](const Json& result) {
        const Heading found{result};
        const Heading wanted{heading};
        if (found.index != wanted.index || found.subject != wanted.subject ||
            found.rules != wanted.rules || !found.is_of_same_run(wanted)) {
            throw Error{
                "not a result for this input and these options, so the run cannot be resumed"};
        }
    }));
}

Merged merge_result_lines(const MergeRequest& request) {
    std::map<std::int64_t, std::string> lines;
    std::optional<Heading> run;
    read_results(request, [&](Json result) {
        const Heading heading{result};
        if (heading.index < 1 || (run && !heading.is_of_same_run(*run)))
            throw Error{"a result of another run"};
        result.erase("total");
        if (!lines.emplace(heading.index, json_line(result)).second) {
            throw Error{fmt::format("result {} is doubled", heading.index)};
        }
        if (!run || heading.total) run = heading;
    });
    if (!run) throw Error{"found no whole result to merge"};

    const std::int64_t last = std::max(run->total.value_or(0), lines.rbegin()->first);
    if (const std::int64_t missing = last - std::ssize(lines); missing > 0) {
        request.refuse(describe_missing(
            missing, last, "results", [&](std::int64_t index) { return !lines.contains(index); }));
    }
    Merged merged;
    for (const auto& [index, line] : lines) merged.joined_file += line;
    merged.report = request.json ? merged.joined_file
                                 : fmt::format("{} of {} results\n", with_commas(lines.size()),
                                               with_commas(last));
    return merged;
}

void read_results(const MergeRequest& request, const std::function<void(Json)>& receive) {
    read_journals(request.files, nullptr, as_result(receive), request.refuse);
}

}  // namespace outflank::results
