#pragma once

#include "games/paint/rules/drawing.hpp"
#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {

/// Painting by hand: a well puts a paint in hand, and dragging lays it down.
class Brush {
public:
    enum class Reach { Cell, Patch };

    /// Gives the new picture when a stroke ends.
    std::optional<paint::Board> draw(Ui& ui, Rect area, const paint::Board& board, Reach reach,
                                     paint::Mirror mirror);

    /// The picture with the stroke that is under way, if one is.
    const std::optional<paint::Board>& wet() const { return wet_; }
    paint::Paint in_hand() const { return in_hand_; }

private:
    paint::Paint in_hand_ = paint::Paint::Red;
    paint::Cell cursor_;
    paint::Cell last_touched_;
    std::optional<paint::Board> wet_;
};

}  // namespace parlour::ui
