#include "base/version.hpp"

namespace outflank {

std::string_view version() {
    return OUTFLANK_VERSION;
}

}  // namespace outflank
