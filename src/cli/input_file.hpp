#pragma once

#include <string>

#include "cli/commands.hpp"
#include "picture/picture.hpp"

namespace parlour::cli {

/// Reads the picture in a file, or on standard input for "-". Errors name the file.
picture::Picture load_picture(const std::string& path, Console console);

}  // namespace parlour::cli
