#pragma once

#include "ui/activity.hpp"
#include "ui/paint/coach.hpp"
#include "ui/paint/easel.hpp"

namespace parlour::ui {

/// What matching a target and free colouring have in common.
class Painting : public Activity {
protected:
    /// Draws the easel and plays the move that is made on it. True if one was.
    bool paint_on(Ui& ui, Rect area, const Guides& guides = {});

    /// Undo, Redo and Restart.
    std::vector<Action> history_actions();
    void start_afresh();

    /// The message while something is selected.
    std::optional<Message> selection_status() const;
    static Help help_with(std::string_view first_rule);
    /// With an analysis, each move is marked as keeping or losing strokes.
    void draw_moves(Ui& ui, Rect& column, const paint::Analysis* analysis) const;

    PaintGame game{paint::Puzzle{}};
    Easel easel;
};

}  // namespace parlour::ui
