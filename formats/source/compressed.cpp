#include "formats/source/compressed.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "base/bytes.hpp"
#include "base/unicode.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kGzipHeader = "\x1f\x8b\x08\0\0\0\0\0\0\0"sv;

class Inflater {
public:
    explicit Inflater(ByteSource packed) : packed_{std::move(packed)} {
        constexpr int kGzipFormat = MAX_WBITS + 16;
        if (inflateInit2(&stream_, kGzipFormat) != Z_OK) throw std::bad_alloc{};
    }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater() { inflateEnd(&stream_); }

    std::size_t read_some(std::span<char> block) {
        stream_.next_out = reinterpret_cast<Bytef*>(block.data());
        stream_.avail_out = static_cast<uInt>(block.size());
        while (stream_.avail_out == block.size()) {
            const std::string_view input = packed_.peek(1).substr(0, ByteSource::kBlockSize);
            if (input.empty() && stream_.total_in == 0) break;
            stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.data()));
            stream_.avail_in = static_cast<uInt>(input.size());
            const int status = inflate(&stream_, Z_NO_FLUSH);
            packed_.consume(input.size() - stream_.avail_in);
            if (status == Z_STREAM_END) {
                inflateReset(&stream_);  // files that were joined are one
            } else if (status != Z_OK) {
                throw Error{"the compressed data is cut off or damaged"};
            }
        }
        return block.size() - stream_.avail_out;
    }

private:
    ByteSource packed_;
    z_stream stream_{};
};

template <typename Number>
Number number_at(std::string_view archive, std::size_t offset) {
    ByteReader reader{archive};
    reader.take(offset);
    return reader.read<Number>();
}

/// `entry` is where the archive's directory describes the member.
ByteSource open_member(std::string_view archive, std::size_t entry) {
    const auto method = number_at<std::uint16_t>(archive, entry + 10);
    const bool is_encrypted = (number_at<std::uint16_t>(archive, entry + 8) & 1) != 0;
    if (is_encrypted || (method != 0 && method != Z_DEFLATED)) {
        throw Error{"it is encrypted, or compressed in an unusual way: unpack it first"};
    }
    const std::size_t header = number_at<std::uint32_t>(archive, entry + 42);
    ByteReader reader{archive};
    reader.take(header + 30 + number_at<std::uint16_t>(archive, header + 26) +
                number_at<std::uint16_t>(archive, header + 28));
    std::string data{reader.take(number_at<std::uint32_t>(archive, entry + 20))};
    const auto checksum = number_at<std::uint32_t>(archive, entry + 16);
    if (method == Z_DEFLATED) {
        // With its checksum and size after it, this is a gzip file.
        append_value(data.insert(0, kGzipHeader), checksum);
        append_value(data, number_at<std::uint32_t>(archive, entry + 24));
    } else if (crc32_z(0, reinterpret_cast<const Bytef*>(data.data()), data.size()) != checksum) {
        throw Error{"the archive is damaged"};
    }
    return unpacked(ByteSource{std::move(data)});
}

}  // namespace

ByteSource unpacked(ByteSource bytes) {
    if (!bytes.starts_with(kGzipHeader.substr(0, 2))) return bytes;
    const auto inflater = std::make_shared<Inflater>(std::move(bytes));
    return ByteSource{[inflater](std::span<char> block) { return inflater->read_some(block); }};
}

std::vector<ZipMember> members_of_zip(ByteSource& bytes) {
    if (!bytes.starts_with("PK\x03\x04")) return {};
    const auto archive = std::make_shared<std::string>(bytes.peek(kLargestArchive + 1));
    if (archive->size() > kLargestArchive) {
        throw Error{
            fmt::format("a zip file of more than {} MiB: unpack it first", kLargestArchive >> 20)};
    }
    const std::size_t end = std::min(archive->rfind("PK\x05\x06"), archive->size());
    std::vector<ZipMember> members(number_at<std::uint16_t>(*archive, end + 10));
    std::size_t entry = number_at<std::uint32_t>(*archive, end + 16);
    for (ZipMember& member : members) {
        const auto size_at = [&](std::size_t offset) -> std::size_t {
            return number_at<std::uint16_t>(*archive, entry + offset);
        };
        ByteReader reader{*archive};
        reader.take(entry + 46);
        member.name = to_utf8(reader.take(size_at(28)));
        member.open = [archive, entry] { return open_member(*archive, entry); };
        entry += 46 + size_at(28) + size_at(30) + size_at(32);
    }
    return members;
}

}  // namespace outflank::formats
