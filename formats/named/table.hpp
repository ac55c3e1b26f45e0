// CSV, TSV and the like, under a header that has names we know.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/lines/field.hpp"

namespace outflank::formats {

class NamedColumns {
public:
    /// Nothing unless the line is such a header.
    [[nodiscard]] static std::optional<NamedColumns> headed_by(std::string_view line);

    /// Takes a row or, if each has one move, a game's rows. Nothing, and takes nothing, unless the
    /// cursor is at a row with a board or moves. Throws `RecordFault`.
    [[nodiscard]] std::optional<Fields> take_record(TextSource& source) const;

private:
    /// Nothing while a quote is open.
    [[nodiscard]] std::optional<Fields> fields_of_row(const std::string& row, Spot spot) const;
    [[nodiscard]] Fields take_rows_of_game(Fields first, TextSource& source) const;

    char separator_ = ',';
    std::vector<std::string> names_;
};

}  // namespace outflank::formats
