#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.hpp"

/// Finding files, for a chooser. All but `typed_path` touch the disk.
namespace parlour::platform {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// Folders and then files, each in order of name, and without the hidden ones.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

/// The home folder, and then those of the desktop's usual folders that exist.
std::vector<std::filesystem::path> usual_folders();

/// A path as people type or paste it: perhaps in quotes, from "~", or as a file:// address.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder);

}  // namespace parlour::platform
