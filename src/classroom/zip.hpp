#pragma once

#include <string_view>
#include <vector>

#include "base/found_file.hpp"

namespace parlour::classroom {

/// The second signature is that of a zip with nothing in it.
inline bool starts_as_zip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

/// Lists a zip's files, under their paths inside it. Each is unpacked only as far as it is read,
/// and nothing is written to the disk.
Result<std::vector<FoundFile>> files_in_zip(const FoundFile& zip);

}  // namespace parlour::classroom
