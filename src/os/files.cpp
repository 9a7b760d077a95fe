#include "os/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "base/random.hpp"
#include "base/text.hpp"
#include "os/environment.hpp"

namespace parlour::os {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Returns once the bytes are on the disk, so that a power cut cannot leave an empty file.
std::error_code write_new(const fs::path& path, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), "wbx");
    if (!file) return last_error();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                         std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    const std::error_code error = written ? std::error_code{} : last_error();
    return std::fclose(file) == 0 || error ? error : last_error();
}

std::error_code rename_if_free(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
    if (errno != EINVAL && errno != ENOSYS) return last_error();
    // Some file systems cannot test and rename atomically.
    std::error_code error;
    if (fs::exists(fs::symlink_status(to, error))) return make_error_code(std::errc::file_exists);
    fs::rename(from, to, error);
    return error;
}

std::string without_percent_codes(std::string_view address) {
    std::string text;
    for (; !address.empty(); address.remove_prefix(1)) {
        unsigned char byte = address.front();
        if (byte == '%' && address.size() >= 3 &&
            std::from_chars(&address[1], &address[1] + 2, byte, 16).ptr == &address[1] + 2)
            address.remove_prefix(2);
        text += static_cast<char>(byte);
    }
    return text;
}

}  // namespace

Result<std::string> read_file(const fs::path& path, const EarlyCheck& check) {
    std::error_code error;
    if (fs::is_directory(path, error)) return fail("It is a folder, not a file.");
    const std::uintmax_t size = fs::file_size(path, error);
    if (!error && size > most_file_bytes) return file_too_large();
    std::ifstream file{path, std::ios::binary};
    if (!file) return fail("{}.", last_error().message());
    return read_all(file, check);
}

Result<std::string> read_all(std::istream& stream, const EarlyCheck& check) try {
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        if (check && bytes.size() == early_check_bytes) {
            if (const Result<void> verdict = check(bytes); !verdict) return fail(verdict.error());
        }
        bytes.append(block.data(), stream.gcount());
        if (bytes.size() > most_file_bytes) return file_too_large();
    }
    if (stream.bad()) return fail("{}.", last_error().message());
    return bytes;
} catch (const std::bad_alloc&) {
    return fail("There is not enough memory to read it.");
}

Result<bool> write_file(const fs::path& path, std::string_view bytes,
                        platform::IfExists if_exists) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old))
        return fail("Cannot write {}: it is not a file.", path.string());
    // A link stays a link, and a replaced file keeps its permissions.
    const fs::path file = fs::exists(old) ? fs::canonical(path, ignored) : path;
    const fs::path draft =
        file.parent_path() / fmt::format(".parlour-{:x}", Random::unpredictable().next());
    std::error_code error = write_new(draft, bytes);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error && if_exists == platform::IfExists::Keep) error = rename_if_free(draft, file);
    if (!error && if_exists == platform::IfExists::Replace) fs::rename(draft, file, error);
    if (!error) return true;
    fs::remove(draft, ignored);
    if (error == std::errc::file_exists) return false;
    return fail("Cannot write {}: {}.", path.string(), error.message());
}

fs::path typed_path(std::string_view text, const fs::path& folder) {
    text = trim(text);
    if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
        text = text.substr(1, text.size() - 2);
    constexpr std::string_view scheme = "file://";
    if (text.starts_with(scheme)) return without_percent_codes(text.substr(scheme.size()));
    if (text == "~") return home_directory();
    const fs::path path =
        (text.starts_with("~/") ? home_directory() / text.substr(2) : folder / text)
            .lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

}  // namespace parlour::os
