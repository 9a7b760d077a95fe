#include "games/colour/view/slider.hpp"
#include "widgets/controls.hpp"

namespace parlour::ui {
namespace {

constexpr float thumb = 1.5F * unit;

void draw_open_range(Ui& ui, Rect track, const Slider& slider) {
    const Range open = *slider.open;
    const float left = track.at(to_float(open.low) / to_float(slider.top), 0).x - 1;
    const float right = track.at(to_float(open.high) / to_float(slider.top), 0).x + 1;
    const Rect bar{left, track.bottom() + 5, right - left, 3};
    ui.paint.add_to_scene(Role::Area, bar,
                          fmt::format("{} is {} to {}", slider.name, open.low, open.high));
    ui.paint.fill(bar, ui.theme.accent);
    for (const float end : {left, right - 2})
        ui.paint.fill({end, track.bottom() - 2, 2, 10}, ui.theme.accent);
}

}  // namespace

std::optional<int> draw_slider(Ui& ui, Rect rect, const Slider& slider) {
    const Rect track = rect.centred(rect.width - 2 * thumb, 2 * unit);
    ui.paint.add_to_scene(Role::Area, track, fmt::format("{} track", slider.name));
    ui.hide_from_mirror();

    int value = slider.value;
    const Interaction state = invisible_slider(ui, slider.id, fmt::format("{} slider", slider.name),
                                               rect, thumb, value, slider.top);
    take_slider_keys(ui, value, {0, slider.top});
    if (const float turn = ui.wheel_over(rect); turn != 0)
        value = std::clamp(value + (turn > 0 ? 1 : -1), 0, slider.top);

    const float radius = track.height / 2;
    const int bands = static_cast<int>(slider.track.size()) - 1;
    ui.paint.fill(track.inset(-radius - 1, -1), ui.theme.line, radius + 1);
    ui.paint.disc(track.at(0, 0.5F), radius, slider.track.front());
    ui.paint.disc(track.at(1, 0.5F), radius, slider.track.back());
    for (int band = 0; band < bands; ++band)
        ui.paint.gradient(track.column(band, bands, 0), slider.track[band], slider.track[band + 1]);
    if (slider.open && slider.open->size() <= slider.top) {
        draw_open_range(ui, track, slider);
        if (state.hovered)
            ui.tip(rect,
                   fmt::format("The hints leave {} to {}", slider.open->low, slider.open->high));
    }

    const Point centre = track.at(to_float(value) / to_float(slider.top), 0.5F);
    const float size = state.hovered || state.held ? thumb - 1 : thumb - 2;
    ui.paint.circle(centre, size, {black, 0.5F}, 6);
    ui.paint.circle(centre, size, white, 4);
    return state.held || value != slider.value ? std::optional{value} : std::nullopt;
}

}  // namespace parlour::ui
