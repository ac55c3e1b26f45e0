// The requests that need no search: rules and formats.
#pragma once

#include <optional>

#include "formats/record.hpp"
#include "protocol/board/call.hpp"

namespace outflank::board {

/// Nothing if the request is of another kind.
[[nodiscard]] std::optional<Json> ask_referee(const Call& call);

/// The refusals of one file, of which the first few are kept.
class RefusalList {
public:
    void add(std::string message);
    void add_to(Json& answer) const;

private:
    std::vector<std::string> first_;
    std::int64_t count_ = 0;
};

/// Reads the attachment until `receive` returns false. The request's `name` only labels refusals.
RefusalList read_attachment(const Call& call,
                            const std::function<bool(const formats::Record&)>& receive);

}  // namespace outflank::board
