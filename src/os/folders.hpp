#pragma once

#include <string>
#include <vector>

#include "base/found_file.hpp"

namespace parlour::os {

/// Returns the file at the path, or else the folder and all that is in it, at any depth. It does
/// not look inside hidden folders, or follow the links to folders that it finds.
Result<std::vector<FoundFile>> find_files(const std::string& path);

}  // namespace parlour::os
