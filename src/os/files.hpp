#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "platform/host_jobs.hpp"

namespace parlour::os {

/// Reads a whole file. An error states only the cause, so the caller should add the file's name.
Result<std::string> read_file(const std::filesystem::path& path, const EarlyCheck& check = {});
Result<std::string> read_all(std::istream& stream, const EarlyCheck& check = {});

/// Writes a temporary file and then renames it, so that a failure never leaves half a file. Returns
/// false if the file exists and `if_exists` says to keep it.
Result<bool> write_file(const std::filesystem::path& path, std::string_view bytes,
                        platform::IfExists if_exists = platform::IfExists::Replace);

/// Resolves a typed or pasted path, which may be in quotes, start with "~", or be a file:// URL. A
/// relative path starts from `folder`.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder);

}  // namespace parlour::os
