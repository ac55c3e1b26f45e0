#pragma once

#include <optional>

#include "formats/record.hpp"

namespace outflank::formats {

/// The records of one input, text or binary.
class RecordStream {
public:
    RecordStream() = default;
    RecordStream(const RecordStream&) = delete;
    RecordStream& operator=(const RecordStream&) = delete;
    virtual ~RecordStream() = default;

    /// Nothing at the end. After a `Refusal` it can go on, and after any other `Error` it cannot.
    [[nodiscard]] virtual std::optional<Record> next() = 0;

    /// Whether only a record can show that the input was understood.
    [[nodiscard]] virtual bool needs_a_record() const = 0;
};

}  // namespace outflank::formats
