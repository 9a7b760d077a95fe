#pragma once

#include <filesystem>

#include "engine/game_list.hpp"
#include "engine/launch.hpp"
#include "platform/host.hpp"

namespace parlour::desktop {

struct DesktopOptions {
    std::filesystem::path data_directory;
    std::optional<platform::PixelSize> window;  ///< None for the size that it had last time.
};

/// Opens the window and returns when it is closed.
void run_window(const GameList& games, const Launch& launch, const DesktopOptions& options);

}  // namespace parlour::desktop
