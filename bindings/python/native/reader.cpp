#include "formats/reader.hpp"

#include <filesystem>
#include <mutex>
#include <string>

#include <nanobind/stl/optional.h>

#include "bindings/python/native/interruptible.hpp"
#include "bindings/python/native/values.hpp"
#include "player/review/reviewer.hpp"

namespace outflank::python {
namespace {

nb::dict fields_of_record(const formats::Record& record) {
    nb::dict tags;
    for (const formats::Tag& tag : record.tags) tags[to_python(tag.name)] = to_python(tag.value);
    nb::dict answers;
    for (const auto [move, score] : record.answers) answers[to_python(move)] = score.count();
    const formats::GameResult result = record.final_result().value_or(formats::GameResult{});

    nb::dict fields;
    fields["game"] = nb::cast(record.game, nb::rv_policy::copy);
    fields["black"] = to_python(record.players.black);
    fields["white"] = to_python(record.players.white);
    fields["result"] = result.black_margin ? nb::cast(result.black_margin->count()) : nb::none();
    fields["winner"] = result.winner ? nb::object{to_python(*result.winner)} : nb::none();
    fields["event"] = to_python(record.event);
    fields["site"] = to_python(record.site);
    fields["date"] = to_python(record.date);
    fields["comment"] = to_python(record.comment);
    fields["tags"] = tags;
    fields["answers"] = answers;
    fields["id"] = to_python(record.id);
    fields["place"] = to_python(record.place.describe());
    fields["given_moves"] = given_moves_in(record);
    return fields;
}

bool may_keep_waiting(const std::string& input) {
    std::error_code ignored;
    return input == "-" || std::filesystem::is_other(input, ignored);
}

class RecordSource {
public:
    RecordSource(const std::string& input, Rules rules)
        : reader_{formats::Reader::open(input, rules, stop_.get_token())},
          may_wait_{may_keep_waiting(input)} {}

    std::optional<nb::dict> next() {
        std::optional<formats::Record> record;
        const auto read = [&](const std::stop_token& /*stop*/) {
            const std::unique_lock lock{mutex_, std::try_to_lock};
            if (!lock) throw Error{"another thread is reading"};
            record = reader_.next();
        };
        // A record of a file takes less time than starting a thread.
        may_wait_ ? run_interruptibly(read, stop_) : read({});
        return record ? std::optional{fields_of_record(*record)} : std::nullopt;
    }

private:
    std::mutex mutex_;
    std::stop_source stop_;
    formats::Reader reader_;
    bool may_wait_;
};

}  // namespace

void bind_reader(nb::module_& module) {
    nb::class_<RecordSource>{module, "Reader"}
        .def("__init__",
             [](RecordSource* source, const nb::bytes& input, const nb::str& rules) {
                 new (source) RecordSource{std::string{argument_in(input)}, rules_in(rules)};
             })
        .def("next", &RecordSource::next,
             nb::sig("def next(self) -> dict[str, typing.Any] | None"));
}

}  // namespace outflank::python
