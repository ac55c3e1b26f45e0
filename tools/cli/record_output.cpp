#include "tools/cli/record_output.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/games/wthor.hpp"
#include "tools/report/output.hpp"

namespace outflank::cli {

Option add_format_option(Command& command, std::optional<formats::Format>& format,
                         const std::string& more_help) {
    const std::string names = "transcript, obf, ggf, pgn, sgf, wthor, json or svg";
    const auto read = [&format, names](const std::string& name) {
        format = formats::format_named(lower_case(name));
        if (!format) throw Error{fmt::format("{} is not {}", excerpt(name), names)};
    };
    return command.option("--to", "FORMAT", read, names + more_help);
}

std::vector<results::Target> targets_of(const std::filesystem::path& path, formats::Format format) {
    std::vector<results::Target> targets{{path, kind_of(format)}};
    if (format != formats::Format::Wthor) return targets;
    for (const formats::wthor::NameFile& names :
         {formats::wthor::kPlayers, formats::wthor::kTournaments}) {
        targets.push_back({std::filesystem::path{path}.replace_extension(names.extension),
                           FileKind::WthorNames, results::Writing::Update});
    }
    return targets;
}

void RecordOutput::add(const formats::Record& record,
                       const std::function<void(const formats::Refusal&)>& refuse) {
    std::string bytes;
    try {
        bytes = writer_->add(record);
        has_records_ = true;
    } catch (const Error& error) {
        refuse({record.place, error.what()});
    }
    file_.write(bytes);
}

void RecordOutput::finish(bool is_whole) {
    if (has_records_ && file_.would_keep(is_whole)) file_.write(writer_->finish());
    file_.finish(is_whole);

    const auto& losses = writer_->losses();
    if (losses.empty()) return;
    std::string parts;
    for (const auto& [part, records] : losses)
        append_part(parts, ", ",
                    fmt::format("{} ({})", formats::name_of(part), with_commas(records)));
    report::complain(fmt::format("note: left out of the {} (from so many records): {}",
                                 formats::kFormatNames[static_cast<std::size_t>(format_)], parts));
    if (losses.contains(formats::Part::Rules))
        report::complain("note: give --rules to read the output");
    if (losses.contains(formats::Part::Players) && !has_path_ &&
        format_ == formats::Format::Wthor) {
        report::complain("note: with --out FILE, names go to a .JOU and a .TRN beside it");
    }
}

}  // namespace outflank::cli
