#include "platform/folders.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "base/text.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"

namespace parlour::platform {
namespace {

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

Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator next{folder, error}; !error && next != end(next);
         next.increment(error)) {
        std::error_code ignored;
        FolderEntry entry{next->path().filename().string(), next->is_directory(ignored)};
        if (!entry.name.starts_with('.')) entries.push_back(std::move(entry));
    }
    if (error) return fail("This folder cannot be opened: {}.", error.message());
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::tuple{!entry.is_folder, lower_case(entry.name)};
    });
    return entries;
}

std::vector<std::filesystem::path> usual_folders() {
    const std::filesystem::path home = home_directory();
    // The desktop names these folders in the user's language, in lines like
    // XDG_PICTURES_DIR="$HOME/Bilder".
    const std::string names = read_file(home / ".config" / "user-dirs.dirs").value_or("");
    std::vector<std::filesystem::path> folders{home};
    for (const auto& [key, english] :
         {std::pair{"PICTURES", "Pictures"}, {"DOWNLOAD", "Downloads"}, {"DESKTOP", "Desktop"}}) {
        const std::string start = fmt::format("XDG_{}_DIR=\"$HOME/", key);
        std::string_view name = english;
        for (const std::string_view line : split_lines(names)) {
            if (line.starts_with(start))
                name = line.substr(start.size(), line.rfind('"') - start.size());
        }
        std::error_code ignored;
        if (!name.empty() && std::filesystem::is_directory(home / name, ignored))
            folders.push_back(home / name);
    }
    return folders;
}

std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder) {
    text = trim(text);
    if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
        text = text.substr(1, text.size() - 2);
    constexpr std::string_view scheme = "file://";
    if (text.starts_with(scheme)) return without_percent_codes(text.substr(scheme.size()));
    if (text == "~") return home_directory();
    const std::filesystem::path path =
        (text.starts_with("~/") ? home_directory() / text.substr(2) : folder / text)
            .lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

}  // namespace parlour::platform
