#include "app/screen_fit.hpp"

#include "widgets/geometry.hpp"

namespace parlour::ui {

ScreenFit fit_to(const platform::Display& display, int zoom) {
    const auto times = [&](float width, float height) {
        return std::min(to_float(display.size.width) / width,
                        to_float(display.size.height) / height);
    };
    // Steps keep a drag of the window's corner from rebuilding the fonts at every pixel.
    const auto in_steps = [](float scale, float step) { return std::floor(scale / step) * step; };
    const float zoomed = to_float(zoom) / 100;

    // A laptop's browser window is often a little too short, and is better shrunk than made
    // compact.
    if (!display.touch && times(800, 525) >= display.scale) {
        const float wanted = std::max(display.scale, times(1280, 800)) * zoomed;
        return {Layout::Wide, std::max(0.25F, in_steps(std::min(wanted, times(800, 600)), 0.125F))};
    }

    // This makes a control 44 of the screen's own points high, and the smallest letters 14.
    constexpr float for_fingers = 1.11F;
    const bool on_its_side = to_float(display.size.width) > 1.15F * to_float(display.size.height);
    const float tablet = std::max(1.0F, in_steps(times(600, 600) / display.scale, 0.125F));
    const float wanted = display.scale * for_fingers * tablet * zoomed;
    const float room = on_its_side ? times(512, 256) : times(324, 432);
    return {on_its_side ? Layout::Landscape : Layout::Portrait,
            std::max(0.25F, wanted <= room ? wanted : in_steps(room, 1.0F / 32))};
}

}  // namespace parlour::ui
