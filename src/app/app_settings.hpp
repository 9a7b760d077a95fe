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

/// This setting holds the kind that the game last showed.
inline std::string last_kind_key(std::string_view game) { return fmt::format("mode.{}", game); }

}  // namespace parlour::ui
