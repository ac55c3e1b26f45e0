#include "tools/match/opening_source.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "eval/embedded.hpp"
#include "eval/weights_file.hpp"

namespace outflank::match {

OpeningSource::OpeningSource(std::vector<Game> list, std::optional<std::uint64_t> seed)
    : rules_{list.front().start().rules()}, list_{std::move(list)} {
    if (seed) Random{*seed}.shuffle(std::span{list_});
    for (const Game& opening : list_) {
        identity_ = Random{identity_, opening.position().board().hash()}.bits();
    }
}

OpeningSource::OpeningSource(Rules rules, std::uint64_t seed)
    : rules_{rules},
      generator_{std::in_place, openings::OpeningRecipe{.rules = rules, .seed = seed},
                 SearcherOptions{}},
      identity_{Random{seed, WeightsFile::checksum_in(embedded_weights(rule_set(rules).flip_rule))}
                    .bits()} {}

bool OpeningSource::has_positions() const {
    return std::any_of(list_.begin(), list_.end(), [](const Game& opening) {
        return opening.start() != Position{opening.start().rules()};
    });
}

std::optional<Game> OpeningSource::at(std::int64_t index, const std::stop_token& stop) {
    if (!generator_) return list_[index % std::ssize(list_)];
    for (; generated_ <= index; ++generated_) {
        std::optional<openings::Opening> opening = generator_->next(stop);
        if (!opening) return std::nullopt;
        newest_ = std::move(opening->game);
    }
    return newest_;
}

}  // namespace outflank::match
