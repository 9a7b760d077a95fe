#pragma once

#include <ctime>
#include <filesystem>

#include "base/date.hpp"

namespace parlour::os {

/// The date on the user's own calendar at that moment.
Date local_date(std::time_t moment);
/// Until the next local day begins, however long daylight saving makes this one.
double seconds_to_midnight(std::time_t moment);
inline Date today() { return local_date(std::time(nullptr)); }

std::filesystem::path home_directory();
/// Where files are looked for and put: the working folder, or the user's own folder of pictures if
/// that is only where a launcher starts programs.
std::filesystem::path default_folder();
/// Whether it, or the nearest folder above it that exists, is on another machine.
bool is_on_a_network(std::filesystem::path folder);

/// $XDG_DATA_HOME/parlour, or ~/.local/share/parlour.
std::filesystem::path default_data_directory();

}  // namespace parlour::os
