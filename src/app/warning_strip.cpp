#include "app/warning_strip.hpp"

#include "widgets/flow.hpp"
#include "widgets/text.hpp"

namespace parlour::ui {
namespace {

constexpr float dismiss_width = 6 * unit;
constexpr float try_again_width = 11 * unit;

float warning_text_height(const Ui& ui, float width, const Warning& warning) {
    const float buttons =
        dismiss_width + (warning.can_try_again ? try_again_width + ui.margin() : 0);
    return ui.paint.paragraph_height(warning.text, width - buttons - 3 * ui.margin(),
                                     {.size = TextSize::Small});
}

}  // namespace

float Warning::height(const Ui& ui, float width) const {
    return text.empty() ? 0
                        : std::max(control_height, warning_text_height(ui, width, *this)) + unit;
}

Warning::Answer Warning::draw(Ui& ui, Rect strip) const {
    if (text.empty()) return Answer::None;
    ui.scene.section = Section::Warning;
    const Pane pane{ui, "warning", strip, ui.theme.control};
    const Columns row{
        ui,
        "row",
        {0, can_try_again ? try_again_width + ui.margin() + dismiss_width : dismiss_width},
        {ui.margin(), 0},
        ui.at(strip.inset(ui.margin(), unit / 2)).width};
    ImGui::TableNextColumn();
    text_beside_controls(ui, text, {ui.theme.problem, TextSize::Small});
    ImGui::TableNextColumn();
    const bool retries =
        can_try_again && button(ui, "again", "Try Again", {try_again_width}, Look::Outlined);
    if (can_try_again) ImGui::SameLine(0, ui.paint.pixels(ui.margin()));
    if (button(ui, "dismiss", "OK", {}, Look::Outlined)) return Answer::Dismiss;
    return retries ? Answer::TryAgain : Answer::None;
}

}  // namespace parlour::ui
