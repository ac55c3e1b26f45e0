#include "formats/source/compressed.hpp"

#include <array>

#include <fmt/core.h>
#include <minizip/unzip.h>
#include <zlib.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "formats/source/limits.hpp"

namespace outflank::formats {
namespace {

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

void require_sound(bool is_sound) {
    if (!is_sound) throw Error{"the archive is cut off or damaged"};
}

/// minizip's handle on an archive in memory. It reads one member at a time.
class ZipHandle {
public:
    explicit ZipHandle(std::shared_ptr<const std::string> bytes) : bytes_{std::move(bytes)} {
        zlib_filefunc64_def memory{
            .zopen64_file = [](void* self, const void*, int) { return self; },
            .zread_file = read,
            .ztell64_file = [](void* self, void*) -> ZPOS64_T { return of(self).next_; },
            .zseek64_file = seek,
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
        file_.reset(unzOpen2_64("", &memory));
        require_sound(file_ != nullptr);
    }

    [[nodiscard]] unzFile get() const { return file_.get(); }

    /// The last block is given only if the member's checksum is right.
    [[nodiscard]] std::size_t read_some(std::span<char> block) const {
        if (unzeof(get()) != 0) return 0;
        const int size = unzReadCurrentFile(get(), block.data(), static_cast<uInt>(block.size()));
        require_sound(size > 0 && (unzeof(get()) == 0 || unzCloseCurrentFile(get()) == UNZ_OK));
        return size;
    }

private:
    static ZipHandle& of(void* self) { return *static_cast<ZipHandle*>(self); }

    static uLong read(void* self, void* /*stream*/, void* block, uLong size) {
        ZipHandle& zip = of(self);
        const std::size_t count = zip.bytes_->copy(static_cast<char*>(block), size, zip.next_);
        zip.next_ += count;
        return static_cast<uLong>(count);
    }

    static long seek(void* self, void* /*stream*/, ZPOS64_T offset, int origin) {
        ZipHandle& zip = of(self);
        if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += zip.next_;
        if (origin == ZLIB_FILEFUNC_SEEK_END) offset += zip.bytes_->size();
        if (offset > zip.bytes_->size()) return -1;
        zip.next_ = offset;
        return 0;
    }

    std::shared_ptr<const std::string> bytes_;
    std::size_t next_ = 0;
    std::unique_ptr<void, int (*)(unzFile)> file_{nullptr, unzClose};
};

ByteSource open_member(const std::shared_ptr<ZipHandle>& zip, unz64_file_pos entry) {
    unz_file_info64 info{};
    require_sound(unzGoToFilePos64(zip->get(), &entry) == UNZ_OK);
    unzGetCurrentFileInfo64(zip->get(), &info, nullptr, 0, nullptr, 0, nullptr, 0);
    const bool is_encrypted = (info.flag & 1) != 0;
    if (is_encrypted || (info.compression_method != 0 && info.compression_method != Z_DEFLATED)) {
        throw Error{"it is encrypted, or compressed in an unusual way: unpack it first"};
    }
    require_sound(unzOpenCurrentFile(zip->get()) == UNZ_OK);
    return unpacked(ByteSource{std::bind_front(&ZipHandle::read_some, zip)});
}

std::vector<ZipMember> members_of_archive(ByteSource& bytes) {
    const auto archive = std::make_shared<std::string>(bytes.peek(kLargestArchive + 1));
    if (archive->size() > kLargestArchive) {
        throw Error{
            fmt::format("a zip file of more than {} MiB: unpack it first", kLargestArchive >> 20)};
    }
    const ZipHandle zip{archive};
    std::vector<ZipMember> members;
    for (int status = unzGoToFirstFile(zip.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip.get())) {
        require_sound(status == UNZ_OK);
        std::array<char, 1024> name{};
        unzGetCurrentFileInfo64(zip.get(), nullptr, name.data(), name.size() - 1, nullptr, 0,
                                nullptr, 0);
        unz64_file_pos entry{};
        unzGetFilePos64(zip.get(), &entry);
        members.push_back({to_utf8(name.data()), [archive, entry] {
                               return open_member(std::make_shared<ZipHandle>(archive), entry);
                           }});
    }
    return members;
}

}  // namespace

ByteSource unpacked(ByteSource bytes) {
    if (!bytes.starts_with("\x1f\x8b")) return bytes;
    return ByteSource{
        std::bind_front(&Inflater::read_some, std::make_shared<Inflater>(std::move(bytes)))};
}

std::vector<ZipMember> members_of_zip(ByteSource& bytes) {
    if (!bytes.starts_with("PK\x03\x04")) return {};
    return members_of_archive(bytes);
}

}  // namespace outflank::formats
