#pragma once

#include "platform/host_jobs.hpp"

namespace parlour::platform {

/// Answers `FindFonts` with Fontconfig.
std::vector<SystemFont> fonts_with(std::u32string characters,
                                   const std::vector<std::string>& known);

}  // namespace parlour::platform
