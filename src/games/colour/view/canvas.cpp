#include "games/colour/view/canvas.hpp"

namespace parlour::ui {

void draw_canvas(const Painter& paint, Rect area, Rgb secret, std::optional<Rgb> ring) {
    const Rect room = paint.to_pixels(area);
    const Point fifth{std::max(1.0F, std::floor(room.width / 5)),
                      std::max(1.0F, std::floor(room.height / 5))};
    const float left = room.x + std::floor((room.width - 5 * fifth.x) / 2);
    const Rect canvas{left, room.y, 5 * fifth.x, 5 * fifth.y};
    const auto quad = [&](float fifths_in, Rgb colour) {
        const Rect box = canvas.inset(fifth.x * fifths_in, fifth.y * fifths_in);
        return platform::Quad{box.x, box.y, box.width, box.height, {colour}};
    };
    paint.quads({quad(0, secret), quad(1, ring.value_or(secret)), quad(2, secret)});

    const float points = 1 / paint.scale();
    const Rect place{canvas.x * points, canvas.y * points, canvas.width * points,
                     canvas.height * points};
    paint.note(Role::Area, place, "Canvas");
    // A secret that is close to the page's own grey would have no edge.
    paint.outline(place.inset(-3), rgb(0x707070));
}

}  // namespace parlour::ui
