#pragma once

#include "base/settings.hpp"
#include "widgets/theme.hpp"

/// These settings belong to no one game.
namespace parlour::ui {

inline constexpr Setting<ThemeId> theme_setting{"theme"};
inline constexpr Setting<bool> motion_setting{"motion", true};
inline constexpr Setting<bool> full_screen_setting{"full_screen"};
inline constexpr Setting<int> zoom_setting{"zoom", 100, {75, 200}};  ///< The zoom is in per cent.

inline void zoom_by(Settings& settings, int steps) {
    const int zoom = settings[zoom_setting] + 25 * steps;
    if (zoom_setting.range.contains(zoom)) settings.set(zoom_setting, zoom);
}

inline constexpr std::string_view last_game_key = "last_game";

/// Every game has two settings: its current mode, and whether its rules have been read.
inline std::string mode_key(std::string_view game) { return fmt::format("mode.{}", game); }
inline std::string rules_read_key(std::string_view game) {
    return fmt::format("rules_read.{}", game);
}

}  // namespace parlour::ui
