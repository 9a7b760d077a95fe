#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace parlour::platform {

inline constexpr std::size_t most_megabytes = 256;

/// Is shown the first few megabytes of a longer file, and may refuse it before the rest is read.
using EarlyCheck = std::function<Result<void>(std::string_view start)>;

/// A whole file. The error gives the cause; the caller adds the name.
Result<std::string> read_file(const std::filesystem::path& path, const EarlyCheck& check = {});
Result<std::string> read_all(std::istream& stream, const EarlyCheck& check = {});

enum class IfExists { Replace, Keep };

/// Writes beside the file and then renames, so that a failure never leaves half a file. False if
/// a file of that name was kept.
Result<bool> write_file(const std::filesystem::path& path, std::string_view bytes,
                        IfExists if_exists = IfExists::Replace);

}  // namespace parlour::platform
