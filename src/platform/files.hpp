#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::platform {

inline constexpr std::size_t most_megabytes = 256;

/// A whole file. The error gives the cause; the caller adds the name.
Result<std::string> read_file(const std::filesystem::path& path);
Result<std::string> read_all(std::istream& stream);

/// Writes beside the file and then renames, so that a failure never leaves half a file.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace parlour::platform
