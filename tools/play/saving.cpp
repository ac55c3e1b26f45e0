#include "tools/play/saving.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "protocol/game_files.hpp"
#include "tools/results/output_file.hpp"

namespace outflank::play {

results::Target save_target(const std::filesystem::path& file) {
    return {file, kind_of(protocol::format_by_ending(file)), results::Writing::Create};
}

std::string saved_text(const std::filesystem::path& file, const formats::Record& record) {
    return formats::Writer::create(protocol::format_by_ending(file))->add(record);
}

std::string describe_save(const std::filesystem::path& file, const formats::Record& record) {
    const bool names_rules = protocol::format_by_ending(file) != formats::Format::Transcript;
    const bool is_decided = record.final_result().has_value();
    return fmt::format("Saved to {}. To {}: outflank {}{} FILE\n", printable(file.string()),
                       is_decided ? "review it" : "go on from there",
                       is_decided ? "analyze" : "play",
                       names_rules ? "" : rules_option(record.game.start().rules()));
}

void save_now(const std::filesystem::path& file, const formats::Record& record, bool is_forced) {
    results::pass_gate({.outputs = {save_target(file)}, .is_forced = is_forced});
    results::OutputFile output{file};
    output.write(saved_text(file, record));
    output.finish(true);
}

std::string rules_option(Rules rules) {
    return rules == Rules::Othello ? "" : fmt::format(" --rules {}", rule_set(rules).name);
}

}  // namespace outflank::play
