#include "app/workbench_window.hpp"
#include "app/top_bar.hpp"
#include "base/text.hpp"

namespace parlour::ui {

void WorkbenchWindow::set_up(const GameModule& game, const std::string& code) {
    if (std::exchange(holds_secret_, false) || &game != game_ || code != code_)
        workbench_ = game.views->make_workbench(services_, code);
    game_ = &game;
    code_ = code;
    random_ = services_.random();
    if (!fits_in_window_) placed_for_layout_ = {};
}

void WorkbenchWindow::place(const Ui& ui, Rect window) {
    const Painter& paint = ui.paint;
    const std::array layout{window.width, window.height, paint.scale()};
    if (std::exchange(placed_for_layout_, layout) != layout) {
        // The Workbench button, at the foot of the side column, must stay visible.
        Rect room = window.inset(1.5F * unit);
        room.cut_bottom(control_height + unit);
        const Rect pixels = paint.to_pixels(room.cut_right(workbench_width));
        ImGui::SetNextWindowPos({pixels.x, pixels.y});
        ImGui::SetNextWindowSize({pixels.width, pixels.height});
    }
    ImGui::SetNextWindowCollapsed(false, ImGuiCond_Appearing);
    ImGui::SetNextWindowSizeConstraints({paint.pixels(42 * unit), paint.pixels(28 * unit)},
                                        {paint.pixels(window.width), paint.pixels(window.height)});
}

bool WorkbenchWindow::draw(Ui& ui) {
    ui.scene.section = Section::Window;
    if (ui.compact()) {
        draw_page(ui);
        return true;
    }
    const Rect window = ui.window;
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
        ImGui::Begin("Workbench: make a puzzle of your own###workbench", &open,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (expanded) draw_contents(ui);
    const Rect place = ui.paint.to_points(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    fits_in_window_ = window.contains(place.at(0, 0)) && window.contains(place.at(1, 1));
    ui.scene.items.push_back({.role = Role::Area,
                              .name = "Workbench window",
                              .pixels = ui.paint.to_pixels(place),
                              .unclipped = ui.paint.to_pixels(place),
                              .section = Section::Window});
    ImGui::End();

    const bool focused = ui.focus.is_on_a_stop();
    if (focused) ui.focus.ignore_later_stops();
    if (!open) services_.request(Close{this});
    return focused;
}

void WorkbenchWindow::draw_page(Ui& ui) {
    Rect window = ui.window;
    const Pane pane{ui, "workbench-page", window};
    draw_top_bar(ui, window.cut_top(control_height + unit).inset(unit, unit / 2), services_,
                 {"Workbench"});
    ui.scene.section = Section::Board;
    ui.at(window);
    draw_contents(ui);
    placed_for_layout_ = {};
}

void WorkbenchWindow::draw_pinned_outcome(Ui& ui, Rect& room) {
    // The height is measured in the previous frame, so the first frame draws into a thin strip.
    const bool beside = ui.layout == Layout::Landscape && outcome_height_ > 0;
    const Rect place =
        beside ? room.cut_left(0.45F * room.width)
               : room.cut_top(std::min(outcome_height_ + 2 * unit, 0.48F * room.height));
    if (!beside && outcome_height_ > 0) ui.paint.fill(room.cut_top(1), ui.theme.line);
    const ScrollArea outcome{ui, "outcome", ui.at(place), unit};
    const float top = ui.room().y;
    workbench_->draw_outcome(ui);
    outcome_height_ = std::round(ui.room().y - top);
}

void WorkbenchWindow::draw_contents(Ui& ui) {
    constexpr float padding = 1.5F * unit;
    constexpr float button_width = 13 * unit;
    const Result<GameRecord> game = workbench_->game(random_);
    std::string words = "Your game stays as it is until you press Play This.";
    if (game && game->result.assisted)
        words = "You chose the secret, so the game earns two stars at most.";
    const bool refused = !game && !game.error().message.empty();
    if (refused) words = printable(game.error().message);
    const TextStyle style{refused ? ui.theme.problem : ui.theme.muted, TextSize::Small};

    Rect room = ui.room();
    const float text_height =
        ui.paint.paragraph_height(words, room.width - 2 * padding - button_width - unit, style);
    const Rect footer = room.cut_bottom(std::max(control_height, text_height) + 2 * unit);
    ui.paint.fill({footer.x, footer.y, footer.width, 1}, ui.theme.line);
    if (ui.compact()) draw_pinned_outcome(ui, room);
    {
        const ScrollArea contents{ui, "contents", ui.at(room), padding};
        // A message that grows must not cover the field that is being typed in.
        const float lost = std::exchange(contents_height_, room.height) - room.height;
        if (lost > 0 && ui.typing) ImGui::SetScrollY(ImGui::GetScrollY() + ui.paint.pixels(lost));
        if (!ui.compact()) workbench_->draw_outcome(ui);
        workbench_->draw(ui);
    }
    const Columns row{
        ui, "footer", {0, button_width}, {unit, 0}, ui.at(footer.inset(padding, unit)).width};
    ImGui::TableNextColumn();
    text_beside_controls(ui, words, style);
    ImGui::TableNextColumn();
    if (!button(ui, "play", "Play This", {}, enabled_if(game.has_value(), Look::Main))) return;
    services_.play(*game);
    // The sliders stay as they are for next time, unless they would show the secret.
    code_ = game->code;
    holds_secret_ = game->result.assisted;
}

}  // namespace parlour::ui
