#pragma once

#include <filesystem>

#include "engine/game_list.hpp"
#include "engine/launch.hpp"
#include "platform/host.hpp"

namespace parlour::desktop {

struct DesktopOptions {
    std::filesystem::path data_directory;
    /// Without a size, the window has the size that it had last time.
    std::optional<platform::PixelSize> window;
};

/// Opens the window and returns when it is closed.
void run_window(const GameList& games, const Launch& launch, const DesktopOptions& options);

}  // namespace parlour::desktop
