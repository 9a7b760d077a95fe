#include "app/warning_strip.hpp"

#include "widgets/flow.hpp"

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
    Rect inside = strip.inset(ui.margin(), 0);
    const Rect end = inside.cut_right(dismiss_width, ui.margin());
    const Rect again = can_try_again ? inside.cut_right(try_again_width, ui.margin()) : Rect{};
    ui.paint.paragraph(inside.centred(inside.width, warning_text_height(ui, strip.width, *this)),
                       text, {ui.theme.problem, TextSize::Small});
    const bool retries =
        can_try_again && button(ui, "again", "Try Again",
                                ui.at(again.centred(again.width, control_height)), Look::Outlined);
    if (button(ui, "dismiss", "OK", ui.at(end.centred(end.width, control_height)), Look::Outlined))
        return Answer::Dismiss;
    return retries ? Answer::TryAgain : Answer::None;
}

}  // namespace parlour::ui
