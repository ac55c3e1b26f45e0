#pragma once

#include <bit>
#include <optional>

#include "formats/parsing.hpp"
#include "formats/source/byte_source.hpp"

namespace outflank::formats {

/// A line that people type or paste, with its typography undone, or a part of one.
struct TextLine {
    std::string text;
    Spot start;

    [[nodiscard]] std::string_view from(std::size_t offset) const {
        return std::string_view{text}.substr(offset);
    }
    [[nodiscard]] Spot spot_of(std::size_t offset) const;
    [[nodiscard]] TextLine part(std::size_t offset, std::size_t size = kNowhere) const {
        return {text.substr(offset, size), spot_of(offset)};
    }
};

/// A cursor in a text. However the text was saved, it is seen as UTF-8 with `\n` between lines and
/// no byte-order mark. It never waits for more input than a call needs. It throws `Error` if the
/// bytes are no text, and once a record has grown past `kLargestRecord`.
class TextSource {
public:
    explicit TextSource(ByteSource bytes);

    [[nodiscard]] bool at_end() { return next_ == text_.size() && !decode_more(); }
    /// 0 at the end.
    [[nodiscard]] char peek() { return at_end() ? '\0' : text_[next_]; }
    char take();
    template <typename Test>
    std::string take_while(Test test) {
        std::string text;
        while (!at_end() && test(peek())) text += take();
        return text;
    }

    /// The rest of the line, cut off after one byte more than `kLongestLine`. The view lasts until
    /// the cursor moves.
    [[nodiscard]] std::string_view line();
    [[nodiscard]] TextLine typed_line();
    /// The next line that is not blank, if it is there without waiting.
    [[nodiscard]] std::optional<TextLine> following_line();

    /// Within what `line` gave.
    void skip(std::size_t size);
    /// Moves to the start of the next line.
    void skip_line();
    /// Blanks and line breaks.
    void skip_blanks();
    /// Skips blanks too, but gives up if a pipe or a terminal has nothing more to show for now. It
    /// serves records that may be complete and may go on, which must not wait for the next one.
    [[nodiscard]] bool more_follows();
    /// Whether any text past the cursor is there without waiting at all.
    [[nodiscard]] bool has_arrived() const { return next_ < text_.size(); }

    void start_record() { record_size_ = 0; }
    [[nodiscard]] Spot spot() const { return spot_; }

private:
    bool decode_more();
    [[nodiscard]] std::string take_bytes();
    [[nodiscard]] std::string take_utf16(std::endian order);

    ByteSource bytes_;
    std::optional<std::endian> utf16_order_;
    bool after_return_ = false;
    std::string text_;
    std::size_t next_ = 0;
    /// No line break stands between the cursor and here.
    std::size_t searched_ = 0;
    std::size_t record_size_ = 0;
    Spot spot_{1, 1};
};

}  // namespace outflank::formats
