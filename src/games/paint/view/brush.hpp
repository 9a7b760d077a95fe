#pragma once

#include "games/paint/rules/drawing.hpp"
#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {

/// The brush paints freehand in the Studio: a well chooses a paint, and dragging lays it down.
class Brush {
public:
    /// An eyedropper lays nothing down: it chooses a cell's paint.
    enum class Reach { Cell, Patch, Eyedropper };

    /// Returns the new picture when a stroke ends.
    std::optional<paint::Board> draw(Ui& ui, Rect area, const paint::Board& board, Reach reach,
                                     paint::Symmetry symmetry);

    /// Returns the picture with the stroke in progress painted on it, or nullopt between strokes.
    const std::optional<paint::Board>& draft() const { return draft_; }
    /// Falls back on the first paint, since undo can remove the paint that was chosen.
    paint::Paint chosen(const paint::Palette& palette) const {
        return palette.contains(chosen_) ? chosen_ : paint::paint_at(0);
    }
    void choose(paint::Paint paint) { chosen_ = paint; }
    /// Returns whether the eyedropper has been used since the last call.
    bool take_eyedropper_used() { return std::exchange(eyedropper_used_, false); }

private:
    paint::Paint chosen_ = paint::Paint::Red;
    bool eyedropper_used_ = false;
    paint::Cell cursor_;
    paint::Cell last_touched_;
    std::optional<paint::Board> draft_;
};

}  // namespace parlour::ui
