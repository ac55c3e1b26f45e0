#include "player/book/foreign/egaroucid_book.hpp"

#include <fmt/core.h>

#include "base/bytes.hpp"

namespace outflank::book {
namespace {

constexpr int kEgaroucidVersion = 3;

}  // namespace

bool is_egaroucid_book(std::string_view bytes) {
    return bytes.starts_with(kEgaroucidMagic);
}

/// Its squares are numbered from h8. That turns the board by half, which a book does not notice.
void read_egaroucid_book(std::string_view bytes, const RecordReceiver& receive) {
    ByteReader reader{bytes.substr(kEgaroucidMagic.size())};
    if (const int version = reader.read<std::uint8_t>(); version != kEgaroucidVersion) {
        throw Error{
            fmt::format("Egaroucid's book version {} is not read; save it as .egbk3", version)};
    }
    for (auto left = reader.read<std::uint32_t>(); left > 0; --left) {
        ForeignRecord record{.board = reader.read<Board>()};
        record.score = reader.read_signed_byte();
        const int level = reader.read_signed_byte();
        reader.take(sizeof(std::uint32_t));  // the number of lines
        record.leaf_score = reader.read_signed_byte();
        record.leaf_move = reader.read_signed_byte();
        const int leaf_level = reader.read_signed_byte();
        record.level = leaf_level > 0 ? leaf_level : level;
        receive(record);
    }
    if (!reader.rest().empty()) throw Error{"the file is damaged: it goes on past its end"};
}

}  // namespace outflank::book
