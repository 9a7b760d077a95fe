#include "ui/shell/screens.hpp"

namespace parlour::ui {
namespace {

/// Draws a setting's card with its name and purpose, and gives the place for its control.
Rect draw_setting(Ui& ui, Rect& page, std::string_view name, std::string_view purpose) {
    const Rect card = page.cut_top(10 * unit, unit);
    ui.paint.fill(card, ui.theme.panel, corner);
    Rect inside = card.inset(2 * unit);
    const Rect control = inside.cut_right(20 * unit, 2 * unit).centred(20 * unit, control_height);
    ui.paint.text(inside.cut_top(3 * unit), name, {ui.theme.text, TextSize::Body, Weight::Bold});
    ui.paint.text(inside, purpose, {ui.theme.muted, TextSize::Small});
    return control;
}

}  // namespace

void draw_settings_page(Ui& ui, Rect area) {
    const Region region{ui, "Settings", area};
    Rect page = area.inset(4 * unit);
    page = page.centred(std::min(page.width, 84 * unit), page.height);
    ui.paint.text(page.cut_top(5 * unit, 2 * unit), "Settings",
                  {ui.theme.text, TextSize::Title, Weight::Bold});

    Settings& settings = ui.settings;
    choose(ui, "Theme",
           draw_setting(ui, page, "Theme", "Both are neutral grey, so colours look true."),
           {"Dark", "Light"}, settings.theme);
    choose(ui, "Symbols",
           draw_setting(ui, page, "Symbols", "Give each Quick Colour paint a shape of its own."),
           {"Off", "On"}, settings.symbols);
    choose(ui, "Motion",
           draw_setting(ui, page, "Motion", "Brief animations, such as a box opening."),
           {"Off", "On"}, settings.motion);
    choose(ui, "Full screen",
           draw_setting(ui, page, "Full screen", "Good for a projector. F11 does the same."),
           {"Off", "On"}, settings.full_screen);

    const Rect zoom =
        draw_setting(ui, page, "Zoom", "Larger or smaller text, as far as the window has room.");
    settings.zoom_by(stepper(ui, "Zoom", zoom, fmt::format("{}%", settings.zoom)));
}

}  // namespace parlour::ui
