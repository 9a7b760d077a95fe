#pragma once

#include "base/settings.hpp"
#include "widgets/theme.hpp"

/// The settings that belong to no one game.
namespace parlour::ui {

inline constexpr Setting<ThemeId> theme_setting{"theme"};
inline constexpr Setting<bool> motion_setting{"motion", true};
inline constexpr Setting<bool> full_screen_setting{"full_screen"};
inline constexpr Setting<int> zoom_setting{"zoom", 100, {75, 200}};  ///< Per cent.

inline void zoom_by(Settings& settings, int steps) {
    const int zoom = settings[zoom_setting] + 25 * steps;
    if (zoom_setting.range.contains(zoom)) settings.set(zoom_setting, zoom);
}

inline constexpr std::string_view last_game_key = "last_game";

/// The keys of the two settings that every game has.
inline std::string mode_key(std::string_view game) { return fmt::format("mode.{}", game); }
inline std::string rules_read_key(std::string_view game) {
    return fmt::format("rules_read.{}", game);
}

}  // namespace parlour::ui
