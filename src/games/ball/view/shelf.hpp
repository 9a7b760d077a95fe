#pragma once

#include <optional>

#include "engine/session.hpp"
#include "games/ball/rules/rules.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

using BallGame = Session<ball::Rules>;

/// The boxes, in one row or wrapped like text, above a bar that shows where the ball can be.
class Shelf {
public:
    /// Gives the box that was clicked or chosen with the keys.
    std::optional<ball::Guess> draw(Ui& ui, Rect area, const BallGame& game);
    /// Marks a box until the next guess, and puts the cursor on it.
    void point_out(int box) { hinted_ = cursor_ = box; }

private:
    std::optional<ball::Guess> take_keys(Ui& ui, const BallGame& game, int columns);

    int cursor_ = 1;
    std::optional<int> hinted_;
};

/// A bar for all the boxes, lit where the ball can be.
void draw_range_bar(Ui& ui, Rect bar, int boxes, Range lit);

inline constexpr float guess_row_height = 4.5F * unit;

/// A guess, its answer and the range that it left, at Dear ImGui's cursor.
void draw_ball_guess(Ui& ui, const BallGame& game, int number, bool flagged);

}  // namespace parlour::ui
