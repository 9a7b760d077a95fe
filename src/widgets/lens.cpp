#include "widgets/lens.hpp"

namespace parlour::ui {
namespace {

void clip_to(const Ui& ui, Rect rect) {
    const Rect pixels = ui.paint.to_pixels(rect);
    ImGui::PushClipRect({pixels.x, pixels.y}, {pixels.right() + 1, pixels.bottom() + 1}, false);
}

}  // namespace

Lens::Lens(Ui& ui, Rect viewport, Rect fitted, float pitch, std::optional<Point> size)
    : ui_(ui), board_(fitted) {
    constexpr float smallest_comfortable = 3 * unit;
    if (!ui.zoom || !ui.touch || pitch >= smallest_comfortable) return;
    Zoom& zoom = *ui.zoom;
    zoom.offered = true;
    if (!zoom.on) return;

    // A whole number of pixels keeps the cells equal.
    const float factor = std::ceil(control_height * ui.paint.scale()) / ui.paint.scale() / pitch;
    size = size.value_or(Point{fitted.width, fitted.height} * factor);
    board_ = {viewport.x, viewport.y, size->x, size->y};
    const Point most{std::max(0.0F, ui.paint.pixels(board_.width - viewport.width)),
                     std::max(0.0F, ui.paint.pixels(board_.height - viewport.height))};
    scroller_ = imgui_id("lens");
    const Point wanted = ui.scrolled_to(scroller_).value_or(zoom.offset);
    zoom.offset = {std::clamp(wanted.x, 0.0F, most.x), std::clamp(wanted.y, 0.0F, most.y)};
    board_ = board_.moved(zoom.offset * (-1 / ui.paint.scale()));
    ui.scene.begin_scroller({scroller_, ui.paint.to_pixels(viewport), zoom.offset, most});
    clip_to(ui, viewport);
}

Lens::~Lens() {
    if (!magnifies()) return;
    ImGui::PopClipRect();
    ui_.scene.scroller = 0;
}

Lens::Beside::Beside(const Lens& lens, Rect place) : lens_(lens) {
    if (!lens.magnifies()) return;
    lens.ui_.scene.scroller = 0;
    clip_to(lens.ui_, place);
}

Lens::Beside::~Beside() {
    if (!lens_.magnifies()) return;
    ImGui::PopClipRect();
    lens_.ui_.scene.scroller = lens_.scroller_;
}

}  // namespace parlour::ui
