#include "classroom/zip.hpp"

#include <minizip/unzip.h>

#include <algorithm>

namespace parlour::classroom {
namespace {

/// Lets minizip read a found file. It asks for its headers a byte at a time, so a block is kept.
class ZipSource {
public:
    explicit ZipSource(FoundFile file) : file_(std::move(file)) {}

    zlib_filefunc64_def functions() {
        return {.zopen64_file = [](void* self, const void* /*name*/, int /*mode*/) { return self; },
                .zread_file = [](void* self, void* /*stream*/, void* bytes, uLong count) -> uLong {
                    return static_cast<ZipSource*>(self)->read(static_cast<char*>(bytes), count);
                },
                .ztell64_file = [](void* self, void* /*stream*/) -> ZPOS64_T {
                    return static_cast<ZipSource*>(self)->position_;
                },
                .zseek64_file = [](void* self, void* /*stream*/, ZPOS64_T by, int from) -> long {
                    static_cast<ZipSource*>(self)->seek(by, from);
                    return 0;
                },
                .zclose_file = [](void* /*self*/, void* /*stream*/) { return 0; },
                // minizip asks this only after a short read, which no whole zip causes.
                .zerror_file = [](void* /*self*/, void* /*stream*/) { return 1; },
                .opaque = this};
    }

private:
    void seek(std::uint64_t by, int from) {
        if (from == ZLIB_FILEFUNC_SEEK_SET) position_ = 0;
        if (from == ZLIB_FILEFUNC_SEEK_END) position_ = file_.size;
        position_ += by;
    }

    std::size_t read(char* bytes, std::size_t count) {
        constexpr std::size_t block_size = 16'384;
        if (position_ >= file_.size) return 0;
        if (position_ < block_start_ || position_ + count > block_start_ + block_.size()) {
            block_start_ = position_;
            block_ = file_.read(position_, std::max(count, block_size)).value_or("");
        }
        const std::size_t copied = block_.copy(bytes, count, position_ - block_start_);
        position_ += copied;
        return copied;
    }

    FoundFile file_;
    std::uint64_t position_ = 0;
    std::uint64_t block_start_ = 0;
    std::string block_;
};

struct OpenZip {
    explicit OpenZip(const FoundFile& file) : source(file) {
        zlib_filefunc64_def functions = source.functions();
        handle.reset(unzOpen2_64("", &functions));
    }

    ZipSource source;
    std::unique_ptr<void, decltype(&unzClose)> handle{nullptr, unzClose};
};

struct ZipEntry {
    std::shared_ptr<OpenZip> zip;
    unz64_file_pos place{};
    unz_file_info64 about{};

    Result<std::string> operator()(std::uint64_t start, std::size_t count) const {
        if ((about.flag & 1) != 0) return fail("It is locked by a password. Unpack the zip first.");
        if (about.compression_method != 0 && about.compression_method != Z_DEFLATED)
            return fail("It is packed in a way that cannot be read here. Unpack the zip first.");
        std::string bytes(std::min<std::uint64_t>(start + count, about.uncompressed_size), '\0');
        unzFile handle = zip->handle.get();
        // Closing a file that was read to its end tests its checksum.
        const bool whole =
            unzGoToFilePos64(handle, &place) == UNZ_OK && unzOpenCurrentFile(handle) == UNZ_OK &&
            unzReadCurrentFile(handle, bytes.data(), static_cast<unsigned>(bytes.size())) ==
                std::ssize(bytes) &&
            unzCloseCurrentFile(handle) == UNZ_OK;
        if (!whole) return fail("It is damaged in the zip. Download that again.");
        bytes.erase(0, start);
        return bytes;
    }
};

}  // namespace

Result<std::vector<FoundFile>> files_in_zip(const FoundFile& zip) {
    const auto damaged = fail("The zip is empty, damaged or cut short. Download it again.");
    ZipEntry entry{std::make_shared<OpenZip>(zip)};
    unzFile handle = entry.zip->handle.get();
    if (!handle) return damaged;

    std::vector<FoundFile> files;
    for (int status = unzGoToFirstFile(handle); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(handle)) {
        constexpr std::size_t longest_path = 1000;
        std::string path(longest_path, '\0');
        if (status != UNZ_OK || unzGetFilePos64(handle, &entry.place) != UNZ_OK ||
            unzGetCurrentFileInfo64(handle, &entry.about, path.data(), path.size(), nullptr, 0,
                                    nullptr, 0) != UNZ_OK)
            return damaged;
        if (files.size() == most_found_files) return too_many_files();
        // PowerShell writes Windows's own separator.
        std::ranges::replace(path, '\\', '/');
        files.push_back(
            {path.substr(0, entry.about.size_filename), entry.about.uncompressed_size, entry});
    }
    return files;
}

}  // namespace parlour::classroom
