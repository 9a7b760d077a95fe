#pragma once

#include <optional>

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/ball/view/ranges.hpp"
#include "widgets/text_field.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Draws the boxes, in one row or wrapped like text, above a bar that shows where the ball can be.
class Shelf {
public:
    /// Returns the box that was clicked, typed or chosen with the keys.
    std::optional<ball::Guess> draw(Ui& ui, Rect area, const BallGame& game);
    /// Highlights a box until the next guess, and puts the cursor on it.
    void highlight_hint(int box) { hinted_ = cursor_ = box; }

    /// Returns whether the boxes took more than one row when they were last drawn.
    bool wraps() const { return wraps_; }

private:
    /// Draws the caption and the field for a box's number. Returns a number that was entered.
    std::optional<ball::Guess> draw_footer(Ui& ui, Rect footer, const BallGame& game);
    std::optional<ball::Guess> take_keys(Ui& ui, const BallGame& game, int columns);

    int cursor_ = 1;
    std::optional<int> hinted_;
    /// The footer names this box, which is too small for a label.
    std::optional<int> hovered_box_;
    TextField number_;
    bool wraps_ = false;
};

}  // namespace parlour::ui
