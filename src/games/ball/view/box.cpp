#include "games/ball/view/box.hpp"

#include "widgets/icons.hpp"

namespace parlour::ui::art {

void draw_box(const Painter& paint, Rect square, const BoxLook& look) {
    const float size = square.width;
    const Rect body = square.part(0.1F, 0.38F, 0.8F, 0.62F);

    // The lid swings up about its left end.
    const float angle = -look.open * (look.has_ball ? 0.95F : 0.4F);
    const Point hinge = square.at(0.05F + 0.07F * look.open, 0.4F + 0.02F * look.open);
    const Point along = polar(angle, size * 0.9F * (1 - 0.1F * look.open));
    const Point up = polar(angle - 1.5708F, size * 0.15F);
    if (look.has_ball && look.open > 0)
        draw_ball(paint, square.at(0.6F, 0.64F - 0.4F * look.open), size * 0.21F, ball_red);

    paint.fill(body, look.colour, size * 0.05F);
    paint.fill(body.part(0, 0, 1, 0.14F), mix(look.colour, black, 0.13F));
    paint.shape({hinge + up, hinge + up + along, hinge + along, hinge},
                mix(look.colour, white, 0.16F));
    if (!look.price.empty()) {
        paint.scaled_text(body.part(0.08F, 0.1F, 0.84F, 0.32F), look.label, look.lettering);
        const Rect tag = body.part(0.14F, 0.42F, 0.72F, 0.52F);
        paint.fill(tag, look.tag, size * 0.05F);
        paint.scaled_text(tag, look.price, look.lettering);
    } else if (!look.label.empty()) {
        paint.scaled_text(body.part(0.08F, 0.2F, 0.84F, 0.72F), look.label, look.lettering);
    }
}

}  // namespace parlour::ui::art
