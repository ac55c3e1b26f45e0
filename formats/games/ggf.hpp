// GGF, the format of the GGS server and of NBoard.
#pragma once

#include <string>

#include "formats/games/properties.hpp"

namespace outflank::formats {

/// Otherwise it is SGF.
[[nodiscard]] bool is_ggf(const Fields& properties);

/// Throws `RecordFault`.
[[nodiscard]] Record read_ggf(Fields properties, Rules default_rules);

/// One line, with no line break.
[[nodiscard]] std::string ggf_of(const Record& record);

}  // namespace outflank::formats
