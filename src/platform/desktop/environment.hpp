#pragma once

#include <ctime>
#include <filesystem>

#include "base/date.hpp"

namespace parlour::platform {

/// The date on the user's own calendar at that moment.
Date local_date(std::time_t moment);
inline Date today() { return local_date(std::time(nullptr)); }

std::filesystem::path home_directory();

/// $XDG_DATA_HOME/parlour, or ~/.local/share/parlour.
std::filesystem::path default_data_directory();

}  // namespace parlour::platform
