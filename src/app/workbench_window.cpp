#include "app/workbench_window.hpp"
#include "base/text.hpp"

namespace parlour::ui {

void WorkbenchWindow::place(const Ui& ui, Rect window) {
    const Painter& paint = ui.paint;
    const std::array layout{window.width, window.height, paint.scale()};
    if (std::exchange(placed_for_, layout) != layout) {
        const Rect pixels = paint.to_pixels(window.inset(1.5F * unit).cut_right(workbench_width));
        ImGui::SetNextWindowPos({pixels.x, pixels.y});
        ImGui::SetNextWindowSize({pixels.width, pixels.height});
    }
    ImGui::SetNextWindowCollapsed(false, ImGuiCond_Appearing);
    ImGui::SetNextWindowSizeConstraints({paint.pixels(42 * unit), paint.pixels(28 * unit)},
                                        {paint.pixels(window.width), paint.pixels(window.height)});
}

bool WorkbenchWindow::draw(Ui& ui, Rect window, const Services& services) {
    if (!bench_) return false;
    place(ui, window);
    StyleScope style{ui.paint};
    style.font(TextSize::Small)
        .lengths(ImGuiStyleVar_FramePadding, {unit, 5})
        .lengths(ImGuiStyleVar_WindowPadding, {unit / 2, unit / 2});
    style.length(ImGuiStyleVar_WindowRounding, corner)
        .length(ImGuiStyleVar_WindowBorderSize, 1)
        .colour({ImGuiCol_Border}, {ui.theme.muted, 0.6F});
    bool open = true;
    const bool expanded =
        ImGui::Begin("Workbench###workbench", &open,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (expanded && !draw_inside(ui, services)) open = false;
    ui.scene.items.push_back(
        {Role::Area,
         "Workbench window",
         {},
         ui.paint.to_pixels(ui.paint.to_points(ImGui::GetWindowPos(), ImGui::GetWindowSize()))});
    ImGui::End();

    const bool focused = ui.focus.is_on_a_stop();
    if (!open || (focused && ui.take(Key::Escape))) close();
    return focused;
}

bool WorkbenchWindow::draw_inside(Ui& ui, const Services& services) {
    constexpr float padding = 2 * unit;
    Rect room = ui.room();
    // It keeps clear of the corner by which the window is resized.
    Rect footer = room.cut_bottom(control_height + 1.5F * unit)
                      .inset(padding, 0)
                      .cut_top(control_height)
                      .moved({0, unit / 2});
    {
        const ScrollArea contents{ui, "contents", ui.at(room), padding};
        bench_->draw(ui);
    }
    const Result<SavedGame> game = bench_->game();
    const bool played = button(ui, "play", "Play This", ui.at(footer.cut_right(13 * unit, unit)),
                               enabled_if(game.has_value(), Look::Main));
    std::string words = "This is a copy. Your game stays as it is until you press Play This.";
    if (game && game->assisted) words = "You chose the secret, so the game counts as assisted.";
    const bool refused = !game && !game.error().message.empty();
    if (refused) words = printable(game.error().message);
    const TextStyle style{refused ? ui.theme.problem : ui.theme.muted, TextSize::Small};
    ui.paint.paragraph(
        footer.centred(footer.width, ui.paint.paragraph_height(words, footer.width, style)), words,
        style);
    if (played) services.request(OpenGame{*game});
    return !played;
}

}  // namespace parlour::ui
