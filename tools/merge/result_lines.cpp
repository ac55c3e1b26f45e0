#include "tools/merge/result_lines.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/formats/lines/board_line.hpp"
#include "protocol/formats/text.hpp"
#include "tools/merge/line_file.hpp"
#include "tools/report/status_line.hpp"

namespace outflank::merge {
namespace {

std::string ending_with(std::int64_t total) {
    return fmt::format(R"(,"total":{}}})", total);
}

using ResultReceiver = std::function<void(const nlohmann::json&, std::string_view text)>;

void read_results(const Request& request, const ResultReceiver& receive) {
    const auto take = [&](std::string_view line) {
        try {
            if (!holds_result_lines(line)) throw Error{"not a result of solve or analyze in JSON"};
            receive(nlohmann::json::parse(line), line);
        } catch (const nlohmann::json::exception&) {
            throw Error{"the line is cut off or damaged"};
        }
    };
    for (const std::filesystem::path& path : request.files) {
        try {
            LineFile{.on_line = take, .on_refusal = request.refuse}.read(path);
        } catch (const Error& error) {
            request.refuse(error.what());
        }
    }
}

Discs margin_at(const nlohmann::json& result, const char* key) {
    const auto margin = result.at(key).get<std::int64_t>();
    if (margin < -kWipeOut.count() || margin > kWipeOut.count())
        throw Error{"a score is out of range"};
    return Discs{static_cast<int>(margin)};
}

Bounds proved_in(const nlohmann::json& result) {
    if (result.contains("lower")) return {margin_at(result, "lower"), margin_at(result, "upper")};
    if (!result.at("exact").get<bool>()) throw Error{"an estimate proves nothing"};
    const Discs score = margin_at(result, "score");
    // No margin is odd: these come from --wld.
    if (score == Discs{1}) return {.lower = kMarginStep};
    if (score == Discs{-1}) return {.upper = -kMarginStep};
    return {score, score};
}

}  // namespace

std::string with_total(std::string line, Shard shard, std::optional<std::int64_t> total) {
    if (shard.count > 1 && total && line.starts_with('{')) {
        line.replace(line.rfind('}'), 1, ending_with(*total));
    }
    return line;
}

bool holds_result_lines(std::string_view start) {
    return start.find(R"("index")") != std::string_view::npos;
}

Merged merge_result_lines(const Request& request) {
    std::map<std::int64_t, std::string> lines;
    std::optional<std::int64_t> total;
    // Whether they are reviews, and with which options.
    std::optional<std::pair<bool, std::string>> question;
    read_results(request, [&](const nlohmann::json& result, std::string_view text) {
        const auto index = result.at("index").get<std::int64_t>();
        const std::pair own_question{result.contains("plies"), result.value("asked", "")};
        std::optional<std::int64_t> own_total;
        if (result.contains("total")) own_total = result["total"].get<std::int64_t>();
        if (index < 1 || own_question != question.value_or(own_question) ||
            (own_total && total && own_total != total)) {
            throw Error{"a result of another run"};
        }
        std::string line{text};
        if (const std::string ending = ending_with(own_total.value_or(0)); line.ends_with(ending)) {
            line.replace(line.size() - ending.size(), ending.size(), "}");
        }
        if (!lines.emplace(index, line).second)
            throw Error{fmt::format("result {} is doubled", index)};
        question = own_question;
        if (own_total) total = own_total;
    });
    if (lines.empty()) throw Error{"found no whole result to merge"};

    const std::int64_t last = std::max(total.value_or(0), lines.rbegin()->first);
    const std::int64_t missing = last - std::ssize(lines);
    if (missing > 0) {
        request.refuse(describe_missing(
            missing, last, "results", [&](std::int64_t index) { return !lines.contains(index); }));
    }
    Merged merged;
    for (const auto& [index, line] : lines) merged.joined_file += line + '\n';
    merged.report = request.json
                        ? merged.joined_file
                        : fmt::format("{} of {} results\n", report::with_commas(lines.size()),
                                      report::with_commas(last));
    return merged;
}

void read_proofs(const Request& request,
                 const std::function<void(const Position&, Bounds)>& receive) {
    read_results(request, [&](const nlohmann::json& result, std::string_view /*text*/) {
        const std::optional<Rules> rules = rules_named(result.value("rules", "othello"));
        if (!rules) throw Error{"the rules are unknown"};
        const std::string board =
            result.at("board").get<std::string>() + ' ' + result.at("side").get<std::string>();
        receive(formats::parse_board_field(board, *rules), proved_in(result));
    });
}

}  // namespace outflank::merge
