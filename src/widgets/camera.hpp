#pragma once

#include <optional>

#include "widgets/ui.hpp"

namespace parlour::ui {

/// Looks at a drawing that is larger than its viewport. It follows a point of interest until it is
/// dragged, and the wheel zooms it.
class Camera {
public:
    /// Where the drawing lies for one frame.
    struct View {
        Point origin;
        float scale = 1;

        Rect place(Rect drawn) const {
            return {origin.x + drawn.x * scale, origin.y + drawn.y * scale, drawn.width * scale,
                    drawn.height * scale};
        }
    };

    /// Takes this frame's input. The drawing runs from (0, 0) to `size`.
    View look(Ui& ui, Rect viewport, Point size, Point interest);

    void zoom_by(float factor) { scale_ = shown_scale_ * factor; }
    /// Whether all the drawing was in sight.
    bool sees_all() const { return sees_all_; }
    void show_all() { scale_ = 0; }
    /// At full size, and following again.
    void follow() { *this = {}; }

private:
    float scale_ = 1;  ///< It is held between that which shows all, and the largest.
    float shown_scale_ = 1;
    bool sees_all_ = false;
    /// Where the player has put it, until the interest moves on.
    std::optional<Point> centre_;
    Point interest_;
    std::optional<Point> drag_pointer_;
};

}  // namespace parlour::ui
