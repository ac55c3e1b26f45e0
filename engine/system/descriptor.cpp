#include "engine/system/descriptor.hpp"

#include <unistd.h>

namespace outflank::system {

void Descriptor::close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
}

}  // namespace outflank::system
