#include "tests/support/records.hpp"

#include <algorithm>

#include "base/system/files.hpp"
#include "formats/games/json.hpp"
#include "tests/support/program.hpp"

namespace outflank::test {

Reading::Reading(formats::Reader reader) {
    for (;;) {
        try {
            std::optional<formats::Record> record = reader.next();
            if (!record) return;
            records.push_back(std::move(*record));
        } catch (const formats::Refusal& refusal) {
            refusals.emplace_back(refusal.what());
        }
    }
}

std::string sample_text(const std::string& name) {
    return system::read_file(data_file("formats/" + name), 1 << 20);
}

std::string contents_of(formats::Record record) {
    std::ranges::sort(record.tags, {}, &formats::Tag::name);
    return formats::json_line_of(record);
}

}  // namespace outflank::test
