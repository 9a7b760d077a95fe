#pragma once

#include <array>
#include <string_view>

#include "games/paint/rules/palette.hpp"

/// A classic paint is one of the handout's seven colours.
namespace parlour::paint {

struct ClassicPaint {
    Paint paint;
    char letter;
    std::string_view name;
    Rgb colour;
};

/// These are in the order of `Paint`.
inline constexpr std::array classic_paints{
    ClassicPaint{Paint::Red, 'R', "red", rgb(0xD12020)},
    ClassicPaint{Paint::Blue, 'B', "blue", rgb(0x515DD8)},
    ClassicPaint{Paint::Green, 'G', "green", rgb(0x21AF20)},
    ClassicPaint{Paint::Yellow, 'Y', "yellow", rgb(0xF5EF74)},
    ClassicPaint{Paint::Orange, 'O', "orange", rgb(0xF59219)},
    ClassicPaint{Paint::Purple, 'P', "purple", rgb(0xB219F5)},
    ClassicPaint{Paint::White, 'W', "white", white},
};
inline constexpr int classic_count = classic_paints.size();

constexpr const ClassicPaint& classic(Paint paint) { return classic_paints.at(index_of(paint)); }

/// Returns the classic paint that looks most like the colour.
Paint nearest_paint(Rgb colour);

}  // namespace parlour::paint
