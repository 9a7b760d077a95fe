#include "app/warning_strip.hpp"

#include "widgets/controls.hpp"
#include "widgets/icons.hpp"
#include "widgets/windows.hpp"

namespace parlour::ui {
namespace {

/// Returns the width of the strip's icon, button and margins.
float width_beside_warning(const Ui& ui) { return ui.compact() ? 8 * unit : 18 * unit; }

}  // namespace

float warning_height(const Ui& ui, float width, std::string_view text) {
    return std::max(control_height,
                    ui.paint.paragraph_height(text, width - width_beside_warning(ui),
                                              {.size = TextSize::Small})) +
           unit;
}

bool draw_warning(Ui& ui, Rect strip, std::string_view text) {
    ui.scene.section = Section::Warning;
    const Pane pane{ui, "warning", strip, ui.theme.control};
    Rect inside = strip.inset(ui.compact() ? unit : 2 * unit, 0);
    if (!ui.compact())
        art::draw_icon(ui.paint, inside.cut_left(2.5F * unit, 1.5F * unit).square(),
                       art::Icon::Warning, ui.theme.problem);
    const Rect end = ui.compact() ? inside.cut_right(control_height, unit)
                                  : inside.cut_right(8 * unit, 2 * unit);
    const bool dismissed =
        button(ui, "dismiss", "OK",
               ui.at(end.centred(end.width, ui.tall_enough(small_control_height))), Look::Outlined);
    const TextStyle style{ui.theme.text, TextSize::Small};
    ui.paint.paragraph(
        inside.centred(inside.width, ui.paint.paragraph_height(text, inside.width, style)), text,
        style);
    return !dismissed;
}

}  // namespace parlour::ui
