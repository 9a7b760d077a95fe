#include "ui/colour/parts.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

void draw_colour_emblem(const Painter& paint, Rect square) {
    const Rgb secret = rgb(0x7A4FD6);
    paint.fill(square, secret, square.width / 10);
    paint.fill(square.inset(square.width / 5), rgb(0xF08BC0));
    paint.fill(square.inset(square.width * 2 / 5), secret);
}

}  // namespace

void make_colour_panel(Panel& panel, const Services& services) {
    panel.draw_emblem = draw_colour_emblem;
    panel.add("Game", make_guess_activity(services.settings));
    panel.add("One shot", make_one_shot_activity());
    panel.add("Eye", make_eye_activity(services.history));
}

}  // namespace parlour::ui
