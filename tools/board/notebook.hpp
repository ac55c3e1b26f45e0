// What the board keeps from run to run: plain files in one folder. A browser's own storage would
// not do, since it belongs to one port.
#pragma once

#include <filesystem>
#include <optional>

#include "protocol/board/call.hpp"

namespace outflank::board {

class Notebook {
public:
    explicit Notebook(std::filesystem::path folder) : folder_{std::move(folder)} {}

    /// Nothing if the request is of another kind.
    [[nodiscard]] std::optional<Json> handle(const Call& call) const;

    /// Empty if there is no such file. These throw `Error`.
    [[nodiscard]] std::string read(std::string_view name) const;
    void write(std::string_view name, std::string_view text) const;

private:
    void append(std::string_view name, std::string_view line) const;
    [[nodiscard]] std::filesystem::path writable(std::string_view name) const;

    std::filesystem::path folder_;
};

}  // namespace outflank::board
