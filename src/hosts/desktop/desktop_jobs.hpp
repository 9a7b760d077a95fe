#pragma once

#include "platform/host_jobs.hpp"

namespace parlour::desktop {

/// Returns the desktop's implementations of the jobs in host_jobs.hpp.
std::vector<JobType> desktop_jobs();

/// Implements `JobContext::read_file`. It refuses pipes and devices.
Result<std::string> read_ordinary_file(const std::string& file, const EarlyCheck& check);

/// Answers `FindFonts` with Fontconfig.
std::vector<platform::SystemFont> find_system_fonts(std::u32string characters,
                                                    const std::vector<std::string>& known);

}  // namespace parlour::desktop
