#pragma once

#include <ctime>
#include <filesystem>

#include "base/date.hpp"

namespace parlour::os {

/// Returns the date in the user's time zone.
Date local_date(std::time_t moment);
/// Counts to the next local midnight, and allows for daylight saving.
double seconds_to_midnight(std::time_t moment);
inline Date today() { return local_date(std::time(nullptr)); }

std::filesystem::path home_directory();
/// Returns the folder in which to open and save files. That is the working folder, unless it is the
/// root or the home folder, where launchers start programs. Then it is the user's folder of
/// pictures, if that exists, or else the home folder.
std::filesystem::path default_folder();
/// Returns whether the folder, or its nearest existing ancestor, is on another machine.
bool is_on_a_network(std::filesystem::path folder);

/// Returns $XDG_DATA_HOME/parlour, or else ~/.local/share/parlour.
std::filesystem::path default_data_directory();

}  // namespace parlour::os
