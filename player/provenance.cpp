#include "player/provenance.hpp"

#include <fmt/format.h>

#include "eval/embedded.hpp"
#include "eval/weights.hpp"

namespace outflank {

std::string weights_identity(const Settings& settings, Rules rules) {
    const std::shared_ptr<const Weights>& own = settings.searcher.weights;
    return fmt::format("{:08x}",
                       own ? own->checksum()
                           : WeightsFile::checksum_in(embedded_weights(rule_set(rules).flip_rule)));
}

std::string book_identity(const Settings& settings, Rules rules) {
    const auto book = settings.book.for_rules(rules);
    return book ? fmt::format("{:08x}", book->checksum()) : "none";
}

}  // namespace outflank
