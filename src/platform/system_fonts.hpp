#pragma once

#include <memory>
#include <string>
#include <vector>

namespace parlour::platform {

struct SystemFont {
    std::string path;
    int index = 0;  ///< Within a file of several fonts.
    std::shared_ptr<const std::string> bytes;
};

/// Installed fonts that have these characters between them, as far as any do. It reads from the
/// disk, except for the fonts that are `known`.
std::vector<SystemFont> fonts_with(std::u32string characters, const std::vector<SystemFont>& known);

}  // namespace parlour::platform
