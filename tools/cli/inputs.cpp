#include "tools/cli/inputs.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/lines/transcript.hpp"
#include "tools/cli/readers.hpp"

namespace outflank::cli {
namespace {

bool can_be_read_twice(const std::string& input) {
    std::error_code ignored;
    return input != "-" && !std::filesystem::is_other(input, ignored);
}

}  // namespace

std::vector<std::string> with_moves_joined(std::vector<std::string> inputs, Rules rules) {
    std::string moves;
    bool could_be_games = true;
    for (const std::string& input : inputs) {
        const std::optional<Move> move = formats::move_named(input);
        std::error_code ignored;
        if (!move || input == "-" || std::filesystem::exists(input, ignored)) return inputs;
        could_be_games = could_be_games && !move->is_pass() &&
                         Position{rules}.legal_squares().contains(move->square());
        moves.append(moves.empty() ? "" : " ") += input;
    }
    if (could_be_games) return inputs;
    return {moves};
}

void add_inputs_argument(Command& command, std::vector<std::string>& inputs) {
    command
        .option("input", "INPUT", append_to(inputs),
                "A file in any format, - for stdin, or a board or move list")
        .reads()
        .required()
        .repeatable();
}

formats::Record read_only_record(const std::string& input, std::optional<Rules> rules) {
    formats::Reader reader = formats::Reader::open(input, rules);
    std::optional<formats::Record> record = reader.next();
    if (!record || reader.next()) {
        throw Error{fmt::format("{}: one position or game is needed", printable(input))};
    }
    return *std::move(record);
}

Game read_line(const std::vector<std::string>& inputs, std::optional<Rules> rules) {
    const Rules usual = rules.value_or(Rules::Othello);
    if (inputs.empty()) return Game{Position{usual}};
    const std::vector<std::string> joined = with_moves_joined(inputs, usual);
    if (joined.size() > 1) throw UsageError{"one position or game is needed"};
    return read_only_record(joined.front(), rules).game;
}

Inputs::Inputs(std::vector<std::string> inputs, std::optional<Rules> rules, std::stop_token stop)
    : inputs_{with_moves_joined(std::move(inputs), rules.value_or(Rules::Othello))},
      rules_{rules},
      stop_{std::move(stop)} {}

std::optional<NumberedRecord> Inputs::next() {
    while (reader_ || opened_ < inputs_.size()) {
        if (!reader_) reader_ = formats::Reader::open(inputs_[opened_++], rules_, stop_);
        try {
            if (std::optional<formats::Record> record = reader_->next()) {
                return NumberedRecord{++index_, std::move(*record)};
            }
            reader_.reset();
        } catch (const formats::Refusal& refusal) {
            ++index_;
            if (!is_quiet_) refusals_.report(refusal.what());
        }
    }
    return std::nullopt;
}

void Inputs::refuse(const formats::Place& place, std::string_view cause) {
    refusals_.report(formats::Refusal{place, cause}.what());
}

bool Inputs::can_read_ahead() const {
    return std::ranges::all_of(inputs_, can_be_read_twice);
}

ExitStatus Inputs::finish() const {
    const ExitStatus status = refusals_.finish();
    return stop_.stop_requested() ? ExitStatus::Interrupted : status;
}

std::vector<Game> read_openings(Inputs& inputs, std::optional<Rules> rules) {
    std::vector<Game> openings;
    while (std::optional<NumberedRecord> opening = inputs.next()) {
        formats::Record& record = opening->record;
        const Position position = record.game.position();
        if (!rules) rules = position.rules();
        if (position.rules() != *rules) {
            inputs.refuse(record.place,
                          fmt::format("the rules are {}, not {}", rule_set(*rules).name,
                                      rule_set(position.rules()).name));
        } else if (position.is_over()) {
            inputs.refuse(record.place, "the game is already over");
        } else {
            openings.push_back(std::move(record.game));
        }
    }
    if (openings.empty()) throw Error{"--openings: none can be played"};
    return openings;
}

}  // namespace outflank::cli
