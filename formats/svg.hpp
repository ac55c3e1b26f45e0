#pragma once

#include "formats/writer.hpp"

namespace outflank::formats {

/// Draws the position of each record, all in one picture. A game's discs bear its move numbers.
class SvgWriter final : public Writer {
public:
    [[nodiscard]] std::string add(const Record& record) override;
    [[nodiscard]] std::string finish() override;

private:
    std::string boards_;
    int count_ = 0;
};

}  // namespace outflank::formats
