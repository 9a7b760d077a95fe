#pragma once

#include <array>

#include "base/rgb.hpp"

/// Every screen shares these colours, fonts, spacings and sizes.
namespace parlour::ui {

/// Surfaces are neutral greys, since a tinted surround would shift the colours being judged.
struct Theme {
    Rgb background;
    Rgb panel;
    Rgb control;
    Rgb control_hover;
    Rgb line;
    Rgb text;
    Rgb muted;
    Rgb accent;
    Rgb on_accent;
    Rgb problem;
    Rgb star;
};

enum class ThemeId { Dark, Light };

inline constexpr Theme dark_theme{
    .background = rgb(0x1A1A1A),
    .panel = rgb(0x242424),
    .control = rgb(0x353535),
    .control_hover = rgb(0x444444),
    .line = rgb(0x4A4A4A),
    .text = rgb(0xF2F2F2),
    .muted = rgb(0xB6B6B6),
    .accent = rgb(0x45D6C5),
    .on_accent = rgb(0x101010),
    .problem = rgb(0xFFA69B),
    .star = rgb(0xFFC940),
};

inline constexpr Theme light_theme{
    .background = rgb(0xEBEBEB),
    .panel = rgb(0xFAFAFA),
    .control = rgb(0xDCDCDC),
    .control_hover = rgb(0xCFCFCF),
    .line = rgb(0xBDBDBD),
    .text = rgb(0x1A1A1A),
    .muted = rgb(0x525252),
    .accent = rgb(0x00615A),
    .on_accent = rgb(0xFFFFFF),
    .problem = rgb(0xA31E12),
    .star = rgb(0xD48A00),
};

constexpr const Theme& theme_of(ThemeId id) {
    return id == ThemeId::Dark ? dark_theme : light_theme;
}

/// The typeface is Inter, in three sizes and two weights.
enum class TextSize { Small, Body, Title };
enum class Weight { Regular, Bold };

constexpr float line_height(TextSize size) {
    constexpr std::array heights{16.0F, 19.0F, 30.0F};
    return heights.at(static_cast<std::size_t>(size));
}

/// This is the gap between the lines of a paragraph.
inline constexpr float leading = 2;

/// Spacing is in multiples of this many points.
inline constexpr float unit = 8;
/// This is the usual radius of a rounded corner.
inline constexpr float corner = 8;
inline constexpr float control_height = 5 * unit;
inline constexpr float small_control_height = 4 * unit;
inline constexpr float checkbox_size = 2.5F * unit;
inline constexpr float dialog_width = 76 * unit;
inline constexpr float dialog_button_width = 11 * unit;
inline constexpr float workbench_width = 48 * unit;

/// Wide is for a mouse and a large window. The others are compact: made for a phone, and a finger.
enum class Layout { Wide, Portrait, Landscape };

inline constexpr double motion_seconds = 0.2;

/// Sets `ImGuiStyle` from the theme. `scale` is the number of pixels to a point.
void apply_to_imgui(const Theme& theme, float scale);

}  // namespace parlour::ui
