#pragma once

#include <optional>

#include "widgets/ui.hpp"

namespace parlour::ui {

/// Pans and zooms a drawing that is larger than its viewport. It follows a point of interest until
/// the player drags it, and the wheel zooms it.
class Camera {
public:
    /// A view maps the drawing's coordinates to the screen, for one frame.
    struct View {
        Point origin;
        float scale = 1;

        Rect place(Rect drawn) const {
            return {origin.x + drawn.x * scale, origin.y + drawn.y * scale, drawn.width * scale,
                    drawn.height * scale};
        }
    };

    /// Handles this frame's input. The drawing runs from (0, 0) to `size`.
    View update(Ui& ui, Rect viewport, Point size, Point interest);

    void zoom_by(float factor) { scale_ = std::clamp(scale_ * factor, smallest, largest); }
    bool is_at_smallest() const { return scale_ <= smallest; }

private:
    /// Letters are hard to read at any smaller scale.
    static constexpr float smallest = 0.8F;
    static constexpr float largest = 2;

    float scale_ = 1;
    /// The player has moved the camera here. It is reset when the point of interest moves.
    std::optional<Point> centre_;
    Point interest_;
    std::optional<Point> drag_pointer_;
};

}  // namespace parlour::ui
