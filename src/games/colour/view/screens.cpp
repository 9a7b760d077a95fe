#include "games/colour/view/screens.hpp"
#include "games/colour/solver/eye.hpp"

namespace parlour::ui {
namespace {

void draw_colour_emblem(const Painter& paint, Rect square) {
    const Rgb secret = rgb(0x7A4FD6);
    paint.fill(square, secret, square.width / 10);
    paint.fill(square.inset(square.width / 5), rgb(0xF08BC0));
    paint.fill(square.inset(square.width * 2 / 5), secret);
}

std::optional<Action> eye_link(const Services& services) {
    if (colour::find_blind_guesses(services.log.records()).empty()) return std::nullopt;
    return Action{"eye", "Your Eye",
                  [services] { services.request(Show{make_eye_page(services)}); }};
}

}  // namespace

const GameViews colour_views{.draw_emblem = draw_colour_emblem,
                             .make_workbench = make_colour_workbench,
                             .collection = eye_link};

}  // namespace parlour::ui
