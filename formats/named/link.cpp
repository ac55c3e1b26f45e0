#include "formats/named/link.hpp"

#include "formats/lines/one_line.hpp"

namespace outflank::formats {

Fields fields_of_query(const TextLine& line) {
    const std::size_t link = line.text.find("://");
    if (!has_text(line.text, "=") || (link == kNowhere && !has_text(line.text, "&"))) return {};
    const std::size_t mark = line.text.find_first_of("?#", link == kNowhere ? 0 : link);
    const std::size_t start = mark == kNowhere ? 0 : mark + 1;
    // A browser shows the blank before a board's side as it is.
    std::size_t end = start;
    do {
        end = std::min(line.text.find_first_of(" \t\"<>)", end + 1), line.text.size());
    } while (char_at(line.text, end) == ' ' && is_one_of(char_at(line.text, end + 1), "XO") &&
             !is_alphanumeric(char_at(line.text, end + 2)));

    Fields fields;
    for (const std::string_view parameter :
         split_at_any(line.from(start).substr(0, end - start), "&#?")) {
        const std::size_t equals = parameter.find('=');
        std::string value{parameter.substr(equals + 1)};
        std::ranges::replace(value, '+', ' ');
        fields.push_back(
            named_field(percent_decoded(parameter.substr(0, equals == kNowhere ? 0 : equals)),
                        {percent_decoded(value), {line.start.line}}));
    }
    find_unnamed_play(fields);
    if (!has_play(fields)) return {};
    for (const TextLine& words : {line.part(0, start), line.part(end)}) {
        fields.push_back({Role::Words, words});
        add_stated_side(words, fields);
    }
    return fields;
}

}  // namespace outflank::formats
