#include "base/hsv.hpp"

#include <algorithm>
#include <cmath>

namespace parlour {

Rgb to_rgb(Hsv colour) {
    const auto channel = [&](double own_hue) {
        // A channel is full within 60° of its own hue, and gone beyond 120°.
        const double away = std::abs(std::remainder(colour.hue - own_hue, 360.0));
        const double missing = std::clamp(away / 60 - 1, 0.0, 1.0) * colour.saturation / 100;
        return static_cast<std::uint8_t>(std::lround(255.0 * colour.value / 100 * (1 - missing)));
    };
    return {channel(0), channel(120), channel(240)};
}

Hsv to_hsv(Rgb colour) {
    const int most = std::max({colour.red, colour.green, colour.blue});
    const double spread = most - std::min({colour.red, colour.green, colour.blue});
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    if (spread == 0) return {0, 0, whole(most / 2.55)};
    double sixths = 4 + (colour.red - colour.green) / spread;
    if (most == colour.green) sixths = 2 + (colour.blue - colour.red) / spread;
    if (most == colour.red) sixths = 6 + (colour.green - colour.blue) / spread;
    return {whole(60 * sixths) % 360, whole(100 * spread / most), whole(most / 2.55)};
}

}  // namespace parlour
