#include "base/envelope.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include "base/bytes.hpp"

namespace outflank {

std::uint32_t checksum_of(std::string_view contents) {
    const auto* const data = reinterpret_cast<const Bytef*>(contents.data());
    return static_cast<std::uint32_t>(crc32_z(0, data, contents.size()));
}

std::string Envelope::seal(std::string_view contents) const {
    std::string bytes{magic};
    append_value(bytes, version);
    append_value(bytes, checksum_of(contents));
    append_value<std::uint64_t>(bytes, contents.size());
    return bytes.append(contents);
}

std::string_view Envelope::open(std::string_view bytes) const {
    if (!bytes.starts_with(magic)) throw Error{fmt::format("not an outflank {} file", kind)};
    ByteReader reader{bytes.substr(magic.size())};
    if (const auto found = reader.read<std::uint32_t>();
        found < oldest_version || found > version) {
        const std::string known = oldest_version == version
                                      ? fmt::format("version {}", version)
                                      : fmt::format("versions {} to {}", oldest_version, version);
        throw Error{fmt::format("{} format version {} is unknown; this outflank reads {}", kind,
                                found, known)};
    }
    const auto checksum = reader.read<std::uint32_t>();
    const std::string_view contents = reader.take(reader.read<std::uint64_t>());
    if (!reader.rest().empty()) throw Error{"the file is damaged: it goes on past its end"};
    if (checksum_of(contents) != checksum) throw Error{"the file is damaged: wrong checksum"};
    return contents;
}

std::uint32_t Envelope::version_in(std::string_view bytes) const {
    return ByteReader{bytes.substr(magic.size())}.read<std::uint32_t>();
}

std::uint32_t Envelope::checksum_in(std::string_view bytes) const {
    ByteReader reader{bytes};
    reader.take(magic.size() + sizeof version);
    return reader.read<std::uint32_t>();
}

}  // namespace outflank
