#include "os/folders.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace parlour::os {
namespace {

namespace fs = std::filesystem;

FoundFile unreadable_file(const fs::path& path, std::string_view cause) {
    return {path.string(), 0,
            [error = fail("{}.", cause)](std::uint64_t /*start*/, std::size_t /*count*/) {
                return Result<std::string>{error};
            }};
}

Result<std::string> read_part(const fs::path& path, std::uint64_t start, std::size_t count) {
    std::ifstream file{path, std::ios::binary};
    std::string bytes(count, '\0');
    file.seekg(static_cast<std::streamoff>(start)).read(bytes.data(), std::ssize(bytes));
    if (!file && !file.eof()) return fail("{}.", std::generic_category().message(errno));
    bytes.resize(file.gcount());
    return bytes;
}

FoundFile file_on_disk(const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error))
        return unreadable_file(path, "It is a link to a folder. Give that folder itself");
    // A pipe or a device could keep the reader waiting for ever.
    if (fs::is_other(path, error)) return unreadable_file(path, "It is not an ordinary file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return unreadable_file(path, error.message());
    return {path.string(), size, std::bind_front(read_part, path)};
}

}  // namespace

Result<std::vector<FoundFile>> find_files(const std::string& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return std::vector{file_on_disk(path)};

    std::vector<FoundFile> found;
    for (std::vector<fs::path> waiting{path}; !waiting.empty();) {
        const fs::path folder = std::move(waiting.back());
        waiting.pop_back();
        for (fs::directory_iterator entry{folder, error}; !error && entry != end(entry);
             entry.increment(error)) {
            if (found.size() + waiting.size() >= most_found_files) return too_many_files();
            if (std::error_code ignored; !is_directory(entry->symlink_status(ignored))) {
                found.push_back(file_on_disk(*entry));
            } else if (!entry->path().filename().string().starts_with('.')) {
                waiting.push_back(*entry);
            }
        }
        found.push_back(error ? unreadable_file(folder, error.message())
                              : FoundFile{(folder / "").string()});
    }
    return found;
}

}  // namespace parlour::os
