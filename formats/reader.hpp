// The one door for reading: any format, told by content, one record at a time.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "formats/record.hpp"

namespace outflank::formats {

class Reader {
public:
    /// `input` is a file's name, `-` for stdin, or the text itself. `rules` are for records that
    /// name none. A stop request ends the input, even while it is being waited for.
    [[nodiscard]] static Reader open(const std::string& input,
                                     std::optional<Rules> rules = std::nullopt,
                                     std::stop_token stop = {});
    /// Never looks for a file. With no `name`, refusals give the cause alone.
    [[nodiscard]] static Reader of_text(std::string text, std::optional<Rules> rules = std::nullopt,
                                        std::string name = {});

    Reader(Reader&& other) noexcept;
    Reader& operator=(Reader&& other) noexcept;
    ~Reader();

    /// Lends a text a file that would lie beside it, as WTHOR's names do.
    void put_beside(std::string name, std::string bytes);

    /// Nothing at the end. Throws `Refusal` for a bad record, and for an input that cannot be read
    /// or holds no record; the next call goes on after it.
    [[nodiscard]] std::optional<Record> next();

private:
    struct State;
    explicit Reader(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// The one position or game in a text of any format. Throws `Error`.
[[nodiscard]] Record parse_record(std::string_view text, std::optional<Rules> rules = std::nullopt);

}  // namespace outflank::formats
