#pragma once

#include <stdexcept>

namespace outflank {

/// Something that came from outside cannot be used. The message is written for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace outflank
