#include "formats/games/ggf.hpp"

#include "formats/annotation.hpp"
#include "formats/fields.hpp"

namespace outflank::formats {
namespace {

constexpr std::array<TagAlias, 7> kGgfTags{{{"RB", tags::kRating.black},
                                            {"RW", tags::kRating.white},
                                            {"TI", "GgfTimeControl"},
                                            {"TB", "GgfBlackTimeControl"},
                                            {"TW", "GgfWhiteTimeControl"},
                                            {"TY", "GgfType"},
                                            {"KM", tags::kKomi}}};

/// NBoard refuses any property but these and `CO`, and knows no escapes. So any other, and any
/// value that needs an escape, goes in a comment: `CO[NAME=value]`, with escapes as in a link.
void append_ggf(std::string& text, std::string_view name, std::string_view value) {
    constexpr std::string_view kUnsafe = "]\\;";
    std::string plain = printable(value);
    std::string escaped;
    for (char& c : plain) {
        const bool is_unsafe = is_one_of(c, kUnsafe);
        escaped += is_unsafe || c == '%' ? fmt::format("%{:02X}", c) : std::string{c};
        if (is_unsafe) c = '_';
    }
    const bool is_text = is_listed(name, "PC DT PB PW");
    const bool is_safe = value.find_first_of(kUnsafe) == kNowhere;
    const bool is_known = is_text || (is_safe && is_listed(name, "TI TB TW TY BO RE KB KW KM")) ||
                          (is_listed(name, "RB RW") && to_number(value));
    if (is_known) append_property(text, name, plain);
    if (!value.empty() && (!is_known || !is_safe)) text += fmt::format("CO[{}={}]", name, escaped);
}

void unwrap_ggf_comment(Field& comment) {
    std::string& value = comment.value.text;
    const std::size_t end = skip_while(value, 0, is_upper);
    const bool is_wrapped = char_at(value, end) == '=' && (end == 2 || value.starts_with("C="));
    comment.name = is_wrapped ? value.substr(0, end) : "C";
    if (is_wrapped) value = percent_decoded(value.substr(end + 1));
}

/// The board's size among flags: `a` is anti, and a number after `r` counts random discs.
void check_game_type(std::string_view type) {
    const std::string lower = lower_case(type);
    const std::size_t start = skip_while(lower, 0, [](char c) { return !is_digit(c) && c != 'r'; });
    const std::size_t end = skip_while(lower, start, is_digit);
    if (const auto size = to_integer(lower.substr(start, end - start))) require_usual_size(*size);
    if (lower.find('a') != kNowhere) refuse_anti_game();
}

void add_ggf_property(Field property, Fields& fields) {
    const std::string value{trimmed(property.value.text)};
    const Spot spot = property.value.start;
    if (property.role == Role::Branch) refuse("GGF has no variations");
    if (property.name == "GM" && !value.empty() && !is_listed(lower_case(value), "othello reversi"))
        refuse("the game is {}, not Othello", excerpt(value));
    if (property.name == "TY") check_game_type(value);
    if (property.name == "TY" && value == "8") return;
    give_role(property, kGgfTags);
    if (property.role != Role::Ply) return fields.push_back(std::move(property));
    // "f5/evaluation/seconds"
    std::vector<std::string_view> parts = split_at_any(value, "/");
    parts.resize(3);
    fields.push_back({Role::Ply, {std::string{parts[0]}, spot}, property.name});
    fields.push_back({Role::Evaluation, {std::string{parts[1]}}});
    fields.push_back({Role::Time, {std::string{parts[2].substr(0, parts[2].find(','))}}});
}

double komi_of(const Record& record) {
    return std::clamp(to_number(record.tag(tags::kKomi)).value_or(0), -64.0, 64.0);
}

/// Black's margin less the komi, and after a colon how the game stopped.
void read_ggf_result(std::string_view text, Record& record) {
    const std::size_t colon = text.find(':');
    const std::optional<double> margin = to_number(text.substr(0, colon));
    if (!margin) return set_result(record, text.substr(0, colon));
    record.result = GameResult::by_margin(parse_margin(*margin + komi_of(record)));
    if (colon == kNowhere || !record.tag(tags::kTermination).empty()) return;
    const char how = to_lower(char_at(text, colon + 1));
    if (how == 'r') record.set_tag(tags::kTermination, tags::kResigned);
    if (how == 't') record.set_tag(tags::kTermination, tags::kOutOfTime);
    if (how == 's') record.set_tag(tags::kTermination, "agreement");
}

void append_ggf_result(std::string& text, const Record& record) {
    const std::optional<GameResult> result = record.final_result();
    if (!result) return append_ggf(text, "RE", "?");
    const Discs margin =
        result->black_margin.value_or(result->winner == Colour::Black ? kWipeOut : -kWipeOut);
    const std::string_view termination = record.tag(tags::kTermination);
    const bool resigned = termination == tags::kResigned || termination == tags::kForfeited;
    std::string value = fmt::format("{:+.3f}", margin.count() - komi_of(record));
    if (resigned || termination == tags::kOutOfTime) value += resigned ? ":r" : ":t";
    append_ggf(text, "RE", value);
    // RE must be a number, so an unknown margin is a wipe-out there, as the server has it.
    if (!result->black_margin) append_ggf(text, "XR", result_text(*result));
}

/// "2003.12.15_12:33:18.MST", if the record has all that.
std::optional<std::string> server_date(const Record& record) {
    const std::optional<std::string> date = dotted_date(record);
    std::string time{record.tag(tags::kTime)};
    const std::size_t end = skip_while(time, 0, [](char c) { return is_digit(c) || c == ':'; });
    const bool has_zone = char_at(time, end) == ' ' && end + 1 < time.size() &&
                          skip_while(time, end + 1, is_letter) == time.size();
    if (!date || time.find(':') > end || !is_digit(time[0]) || (end < time.size() && !has_zone)) {
        return std::nullopt;
    }
    if (has_zone) time[end] = '.';
    return *date + '_' + time;
}

std::string ggf_board(const Position& position) {
    const std::string cells = position.cells();
    std::string text = "8";
    for (std::size_t row = 0; row < cells.size(); row += kBoardSide) {
        text += ' ' + cells.substr(row, kBoardSide);
    }
    text += {' ', symbol_of(position.side())};
    std::ranges::replace(text, 'X', '*');
    return text;
}

void append_ggf_move(std::string& text, const Ply& ply) {
    text += ply.colour == Colour::Black ? "B[" : "W[";
    text += ply.move.is_pass() ? "PA" : ply.move.name();
    if (ply.note.evaluation || ply.note.time) text += '/';
    if (ply.note.evaluation) text += decimal_text(*ply.note.evaluation);
    if (ply.note.time) text += '/' + decimal_text(ply.note.time->count());
    text += ']';
    append_ggf(text, "C", words_of(ply.note));
}

}  // namespace

bool is_ggf(const Fields& properties) {
    if (const Field* const game = find_property(properties, "GM"))
        return !to_integer(game->value.text);
    return find_property(properties, "BO") != nullptr || find_property(properties, "TY") != nullptr;
}

Record read_ggf(Fields properties, Rules default_rules) {
    Fields fields;
    fields.reserve(3 * properties.size());
    TextLine result;
    for (Field& property : properties) {
        if (property.name == "CO") {
            unwrap_ggf_comment(property);
            // It has the whole of a name that NBoard is given a part of.
            const bool is_name = is_listed(property.name, "PC DT PB PW");
            if (is_name && !fields.empty() && fields.back().name == property.name)
                fields.pop_back();
        }
        if (property.name == "XR" || (property.name == "RE" && result.text.empty()))
            result = property.value;
        refused_at(property.value.start, [&] { add_ggf_property(std::move(property), fields); });
    }
    Record record = record_of(fields, default_rules);
    refused_at(result.start, [&] { read_ggf_result(result.text, record); });
    return record;
}

std::string ggf_of(const Record& record) {
    const Position& start = record.game.start();
    const std::optional<std::string> moment = server_date(record);
    std::string text = "(;GM[Othello]";
    append_ggf(text, "PC", record.site);
    append_ggf(text, "EV", record.event);
    append_ggf(text, "DT", moment.value_or(dotted_date(record).value_or(record.date)));
    append_ggf(text, "PB", record.players.black);
    append_ggf(text, "PW", record.players.white);
    for (const Tag& tag : record.tags) {
        const auto [name, value] = property_for(tag, kGgfTags);
        if (tag.name != tags::kTime || !moment) append_ggf(text, name, value);
    }
    if (record.tag("GgfType").empty()) append_ggf(text, "TY", "8");
    if (start.rules() != Rules::Othello) append_ggf(text, "RU", rule_set(start.rules()).name);
    append_ggf_result(text, record);
    append_ggf(text, "GC", record.comment);
    append_ggf(text, "BO", ggf_board(start));
    for (const Ply& ply : plies_of(record)) append_ggf_move(text, ply);
    return text + ";)";
}

}  // namespace outflank::formats
