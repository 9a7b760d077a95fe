#include "app/settings_page.hpp"

#include "app/app_settings.hpp"
#include "app/storage_advice.hpp"
#include "view/game_views.hpp"
#include "view/services.hpp"

namespace parlour::ui {
namespace {

/// Draws a card with a setting's name and purpose. The control goes beside them, or under them if
/// `width` is 0 or the layout is portrait.
void draw_setting(Ui& ui, std::string_view key, std::string_view name, std::string_view purpose,
                  const auto& draw_control, float width = 20 * unit) {
    const IdScope scope{key};
    const Card card{ui, "card", {.face = ui.theme.panel, .padding = 1.5F * unit}};
    const bool stacked = width == 0 || ui.layout == Layout::Portrait;
    const Columns columns{ui,
                          "columns",
                          stacked ? std::vector{0.0F} : std::vector{0.0F, width},
                          {2 * unit, stacked ? unit / 2 : 0}};
    ImGui::TableNextColumn();
    wrapped_text(ui, name, {ui.theme.text, TextSize::Body, Weight::Bold}, unit / 2);
    wrapped_text(ui, purpose, {ui.theme.muted, TextSize::Small}, 0);
    ImGui::TableNextColumn();
    draw_control();
}

template <class Enum>
void draw_choice(Ui& ui, const Setting<Enum>& setting, std::string_view name,
                 std::string_view purpose, Labels labels = {"Off", "On"}) {
    draw_setting(ui, setting.key, name, purpose, [&] { choose(ui, name, labels, setting, {}); });
}

}  // namespace

void SettingsPage::draw(Ui& ui) {
    draw_choice(ui, theme_setting, "Theme", "Both are neutral grey, so colours look true.",
                {"Dark", "Light"});
    for (const GameModule& game : services().games) {
        for (const SettingSwitch& own : game.views->switches)
            draw_choice(ui, own.setting, own.name, own.purpose);
    }
    draw_choice(ui, motion_setting, "Motion", "Brief animations, such as a box opening.");
    draw_choice(ui, sound_setting, "Sound", "Short, soft notes for moves and stars.");
    // A browser has its own full-screen command.
    if (!ui.scene.mirrored)
        draw_choice(ui, full_screen_setting, "Full screen",
                    "Good for a projector. F11 does the same.");
    draw_setting(ui, zoom_setting.key, "Zoom",
                 ui.room_to_zoom ? "Larger or smaller text, as far as the window has room."
                                 : "This is as large as the window has room for.",
                 [&] {
                     const int step = stepper(ui, "zoom", "Zoom",
                                              fmt::format("{}%", ui.settings[zoom_setting]), {});
                     if (step < 0 || ui.room_to_zoom) zoom_by(ui.settings, step);
                 });
    draw_setting(
        ui, "backups", "Your progress",
        fmt::format("{} A backup carries every game, star and puzzle of yours to another browser "
                    "or computer. Restoring one adds to what is there.",
                    how_safe(services())),
        [&] { backups.draw(ui); }, 0);
}

}  // namespace parlour::ui
