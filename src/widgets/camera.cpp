#include "widgets/camera.hpp"

namespace parlour::ui {

Camera::View Camera::update(Ui& ui, Rect viewport, Point size, Point interest) {
    if (interest.x != interest_.x || interest.y != interest_.y) centre_.reset();
    interest_ = interest;

    const auto within = [&](Point centre, float scale) {
        const auto held = [&](float middle, float length, float room) {
            const float half = room / scale / 2;
            return length <= 2 * half ? length / 2 : std::clamp(middle, half, length - half);
        };
        return Point{held(centre.x, size.x, viewport.width),
                     held(centre.y, size.y, viewport.height)};
    };
    float scale = scale_;
    Point centre = within(centre_.value_or(interest), scale);

    const Interaction state = ui.hit_area("camera", "Drag to look around", viewport);
    if (ItemState* mirror = ui.mirror_state()) mirror->draggable = true;
    if (state.held && drag_pointer_)
        centre_ = centre = centre + (*drag_pointer_ - ui.pointer()) * (1 / scale);
    drag_pointer_ = state.held ? std::optional{ui.pointer()} : std::nullopt;
    if (const float turn = ui.wheel_over(viewport); turn != 0) {
        // What is under the pointer stays there.
        zoom_by(std::pow(1.25F, turn));
        centre_ = centre = centre + (ui.pointer() - viewport.centre()) * (1 / scale - 1 / scale_);
        scale = scale_;
    }
    centre = within(centre, scale);

    const Rect glided = ui.glide("camera", Rect{centre.x, centre.y, scale, 0});
    if (!centre_) {
        centre = {glided.x, glided.y};
        scale = glided.width;
    }
    return {viewport.centre() - centre * scale, scale};
}

}  // namespace parlour::ui
