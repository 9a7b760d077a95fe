#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/rgb.hpp"

namespace parlour::paint {

enum class Paint : std::uint8_t { Red, Blue, Green, Yellow, Orange, Purple, White };

struct PaintInfo {
    Paint paint;
    char letter;
    std::string_view name;
    Rgb colour;
};

/// The handout's seven colours, in the order of `Paint` and of the wells.
inline constexpr std::array palette{
    PaintInfo{Paint::Red, 'R', "red", rgb(0xD12020)},
    PaintInfo{Paint::Blue, 'B', "blue", rgb(0x515DD8)},
    PaintInfo{Paint::Green, 'G', "green", rgb(0x21AF20)},
    PaintInfo{Paint::Yellow, 'Y', "yellow", rgb(0xF5EF74)},
    PaintInfo{Paint::Orange, 'O', "orange", rgb(0xF59219)},
    PaintInfo{Paint::Purple, 'P', "purple", rgb(0xB219F5)},
    PaintInfo{Paint::White, 'W', "white", white},
};
inline constexpr int paint_count = palette.size();

/// The line between cells, on screen and in saved pictures.
inline constexpr Rgb outline_grey = rgb(0x8C8C8C);

constexpr int index_of(Paint paint) { return static_cast<int>(paint); }
constexpr const PaintInfo& info_of(Paint paint) { return palette.at(index_of(paint)); }

/// The paint that looks most like the colour.
Paint nearest_paint(Rgb colour);

}  // namespace parlour::paint
