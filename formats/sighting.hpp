#pragma once

#include "formats/lines/one_line.hpp"
#include "formats/named/table.hpp"

namespace outflank::formats {

/// All that tells which parser a line is for, found in one look.
struct Sighting {
    bool is_comment = false;
    /// Where a record with brackets of its own starts: PGN, JSON, GGF or SGF.
    std::size_t bracket = kNowhere;
    /// It is no comment, has no such record and is not too long. Only then is the rest known.
    bool is_loose = false;
    /// With the escapes of any link undone.
    TextLine line;
    /// From "Name: value"; with the role `Words` if the line has no such label.
    Field labelled{Role::Words};
    PlayStart play;
    bool may_start_diagram = false;
    Fields query;
    std::optional<NamedColumns> header;

    /// Of the rest of the cursor's line. The cursor stays.
    [[nodiscard]] static Sighting at(TextSource& source, bool is_in_list);

    /// Whether it is more than words about the record of these fields.
    [[nodiscard]] bool starts_record(const Fields& beside) const;
    /// "Board: ..." and "Moves: ..." are one record.
    [[nodiscard]] bool completes(const Fields& record) const;
};

}  // namespace outflank::formats
