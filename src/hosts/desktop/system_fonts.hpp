#pragma once

#include "platform/host_jobs.hpp"

namespace parlour::desktop {

/// Answers `FindFonts` with Fontconfig.
std::vector<platform::SystemFont> fonts_with(std::u32string characters,
                                             const std::vector<std::string>& known);

}  // namespace parlour::desktop
