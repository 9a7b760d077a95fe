#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "platform/host_jobs.hpp"

namespace parlour::desktop {

/// Whether zenity or kdialog is installed. Cheap: it only looks on the PATH.
bool has_file_dialog();

/// Shows the desktop's own dialog. `start` is a folder for Open, and a folder plus a suggested name
/// for Save. A Save dialog itself asks before it gives the name of a file that exists.
///
/// Blocks its (background) thread. None if the player cancelled or `stop` was requested, which also
/// ends the child. An Error if the dialog could not be shown.
Result<std::optional<std::filesystem::path>> ask_for_file(platform::FilePurpose purpose,
                                                          const std::string& title,
                                                          const std::filesystem::path& start,
                                                          const std::stop_token& stop);

}  // namespace parlour::desktop
