#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "platform/host_jobs.hpp"

namespace parlour::desktop {

/// Returns whether zenity or kdialog is installed. This is cheap, since it only searches the PATH.
bool has_file_dialog();

/// Shows the desktop's own dialog. `start` is a folder for Open, and a folder plus a suggested name
/// for Save. A Save dialog itself asks before it returns the name of a file that exists.
///
/// This blocks, so call it on a background thread. Returns nullopt if the player cancelled or
/// `stop` was requested, which also kills the dialog's process. Returns an error if the dialog
/// could not be shown.
Result<std::optional<std::filesystem::path>> ask_for_file(platform::FilePurpose purpose,
                                                          const std::string& title,
                                                          const std::filesystem::path& start,
                                                          const std::stop_token& stop);

}  // namespace parlour::desktop
