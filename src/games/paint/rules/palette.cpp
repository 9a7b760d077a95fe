#include "games/paint/rules/palette.hpp"

#include <algorithm>

#include "base/perception.hpp"

namespace parlour::paint {

Paint nearest_paint(Rgb colour) {
    if (const auto* same = std::ranges::find(palette, colour, &PaintInfo::colour);
        same != palette.end())
        return same->paint;
    const auto distance = [&](const PaintInfo& info) { return delta_e(colour, info.colour); };
    return std::ranges::min(palette, {}, distance).paint;
}

}  // namespace parlour::paint
