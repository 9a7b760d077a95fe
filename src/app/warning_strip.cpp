#include "app/warning_strip.hpp"

#include "widgets/flow.hpp"

namespace parlour::ui {
namespace {

constexpr float dismiss_width = 6 * unit;

float warning_text_height(const Ui& ui, float width, std::string_view text) {
    return ui.paint.paragraph_height(text, width - dismiss_width - 3 * ui.margin(),
                                     {.size = TextSize::Small});
}

}  // namespace

float warning_height(const Ui& ui, float width, std::string_view text) {
    return std::max(control_height, warning_text_height(ui, width, text)) + unit;
}

bool draw_warning(Ui& ui, Rect strip, std::string_view text) {
    ui.scene.section = Section::Warning;
    const Pane pane{ui, "warning", strip, ui.theme.control};
    Rect inside = strip.inset(ui.margin(), 0);
    const Rect end = inside.cut_right(dismiss_width, ui.margin());
    ui.paint.paragraph(inside.centred(inside.width, warning_text_height(ui, strip.width, text)),
                       text, {ui.theme.problem, TextSize::Small});
    return !button(ui, "dismiss", "OK", ui.at(end.centred(end.width, control_height)),
                   Look::Outlined);
}

}  // namespace parlour::ui
