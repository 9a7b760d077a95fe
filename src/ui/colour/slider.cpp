#include "ui/colour/slider.hpp"

namespace parlour::ui {
namespace {

constexpr float thumb = 1.5F * unit;

/// How far a key moves a slider.
std::optional<int> take_step(Ui& ui, int top) {
    if (const auto arrow = ui.take_arrow()) return static_cast<int>(arrow->x - arrow->y);
    if (ui.take({.key = Key::Right, .shift = true}) || ui.take(Key::PageUp)) return 16;
    if (ui.take({.key = Key::Left, .shift = true}) || ui.take(Key::PageDown)) return -16;
    if (ui.take(Key::End)) return top;
    if (ui.take(Key::Home)) return -top;
    return std::nullopt;
}

void draw_open_range(Ui& ui, Rect track, const Slider& slider) {
    const Range open = *slider.open;
    const float left = track.at(real(open.low) / real(slider.top), 0).x - 1;
    const float right = track.at(real(open.high) / real(slider.top), 0).x + 1;
    const Rect bar{left, track.bottom() + 5, right - left, 3};
    ui.paint.note(Scene::Kind::Area, bar,
                  fmt::format("{} is {} to {}", slider.name, open.low, open.high));
    ui.paint.fill(bar, ui.theme.accent);
    for (const float end : {left, right - 2})
        ui.paint.fill({end, track.bottom() - 2, 2, 10}, ui.theme.accent);
}

}  // namespace

std::optional<int> draw_slider(Ui& ui, Rect rect, const Slider& slider) {
    const std::string name = fmt::format("{} slider", slider.name);
    const Rect track = rect.centred(rect.width - 2 * thumb, 2 * unit);
    ui.paint.note(Scene::Kind::Area, track, fmt::format("{} track", slider.name));

    std::optional<int> wanted;
    const Interaction state = ui.touch(name, rect);
    if (state.held)
        wanted = std::lround(std::clamp((ui.pointer().x - track.x) / track.width, 0.0F, 1.0F) *
                             real(slider.top));
    if (const float turn = ui.wheel_over(rect); turn != 0)
        wanted = slider.value + (turn > 0 ? 1 : -1);
    if (ui.stop(name, rect)) {
        if (const auto step = take_step(ui, slider.top)) {
            wanted = slider.value + *step;
            ui.focus.move_to(name, Focus::By::Keyboard);
        }
        if (ui.focus.visible()) ui.focus_ring(rect.inset(2));
    }
    if (wanted) wanted = std::clamp(*wanted, 0, slider.top);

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

    const Point centre = track.at(real(wanted.value_or(slider.value)) / real(slider.top), 0.5F);
    const float size = state.hovered || state.held ? thumb - 1 : thumb - 2;
    ui.paint.circle(centre, size, {black, 0.5F}, 6);
    ui.paint.circle(centre, size, white, 4);
    return wanted;
}

}  // namespace parlour::ui
