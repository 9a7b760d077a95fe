#pragma once

#include <optional>

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"
#include "games/ball/view/ranges.hpp"
#include "widgets/text_field.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// The boxes, in one row or wrapped like text, above a bar that shows where the ball can be.
class Shelf {
public:
    /// Gives the box that was clicked, typed or chosen with the keys.
    std::optional<ball::Guess> draw(Ui& ui, Rect area, const BallGame& game);
    /// Marks a box until the next guess, and puts the cursor on it.
    void highlight_hint(int box) { hinted_ = cursor_ = box; }

    /// Whether the boxes took more than one row when they were last drawn.
    bool wraps() const { return wraps_; }

private:
    /// The words under the boxes, and the field for a box's number. Gives a number that is entered.
    std::optional<ball::Guess> draw_footer(Ui& ui, Rect footer, const BallGame& game);
    std::optional<ball::Guess> take_keys(Ui& ui, const BallGame& game, int columns);

    int cursor_ = 1;
    std::optional<int> hinted_;
    std::optional<int> hovered_box_;  ///< By the pointer or the cursor.
    TextField number_;
    bool wraps_ = false;
};

}  // namespace parlour::ui
