#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/random.hpp"

namespace parlour::platform {
namespace {

constexpr std::size_t most_bytes = most_megabytes * 1'000'000;

tl::unexpected<Error> too_large() {
    return fail("The file is larger than the limit of {} MB.", most_megabytes);
}

std::error_code last_error() { return {errno, std::generic_category()}; }

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) return fail("It is a folder, not a file.");
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (!error && size > most_bytes) return too_large();
    std::ifstream file{path, std::ios::binary};
    if (!file) return fail("{}.", last_error().message());
    return read_all(file);
}

Result<std::string> read_all(std::istream& stream) {
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        bytes.append(block.data(), stream.gcount());
        if (bytes.size() > most_bytes) return too_large();
    }
    if (stream.bad()) return fail("{}.", last_error().message());
    return bytes;
}

Result<void> write_file(const std::filesystem::path& path, std::string_view bytes) {
    const std::filesystem::path draft =
        path.parent_path() / fmt::format(".parlour-{:x}", Random::unpredictable().next());
    std::ofstream file{draft, std::ios::binary};
    file << bytes;
    file.close();
    std::error_code error = file ? std::error_code{} : last_error();
    if (file) std::filesystem::rename(draft, path, error);
    if (file && !error) return {};
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    return fail("Cannot write {}: {}.", path.string(), error.message());
}

}  // namespace parlour::platform
