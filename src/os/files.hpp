#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "platform/host_jobs.hpp"

namespace parlour::os {

/// A whole file. The error gives the cause; the caller adds the name.
Result<std::string> read_file(const std::filesystem::path& path, const EarlyCheck& check = {});
Result<std::string> read_all(std::istream& stream, const EarlyCheck& check = {});

/// Writes beside the file and then renames, so that a failure never leaves half a file. False if
/// a file of that name was kept.
Result<bool> write_file(const std::filesystem::path& path, std::string_view bytes,
                        platform::IfExists if_exists = platform::IfExists::Replace);

/// A path as people type or paste it: perhaps in quotes, from "~", or as a file:// address.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder);

}  // namespace parlour::os
