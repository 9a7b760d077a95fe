#include "games/paint/rules/classic.hpp"

#include <algorithm>

#include <cmath>
#include "base/perception.hpp"

namespace parlour::paint {

Paint nearest_paint(Rgb colour) {
    if (const auto same = std::ranges::find(classic_paints, colour, &ClassicPaint::colour);
        same != classic_paints.end())
        return same->paint;
    const auto distance = [&](const ClassicPaint& info) { return delta_e(colour, info.colour); };
    const Paint nearest = std::ranges::min(classic_paints, {}, distance).paint;
    if (nearest != Paint::Red) return nearest;
    // Red is the darkest paint, so the faintest warmth would turn an outline or a shadow red.
    constexpr int darkest_red = 0x50;
    constexpr double faintest_hue = 16;
    const Lab lab = to_lab(colour);
    return colour.red < darkest_red ||
                   (lab.lightness < 40 && std::hypot(lab.a, lab.b) < faintest_hue)
               ? Paint::Blue
               : nearest;
}

}  // namespace parlour::paint
