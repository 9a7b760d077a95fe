#pragma once

#include "games/paint/solver/analysis.hpp"
#include "games/paint/view/coach.hpp"
#include "games/paint/view/easel.hpp"

namespace parlour::ui {

/// The hinter gives a hint for one position, and says more each time that it is asked: the colour,
/// then the lines, then the whole move.
class Hinter {
public:
    void ask(const paint::Board& position);
    bool wanted() const { return position_.has_value(); }

    /// Call this every frame. It drops the hint when the position changes. At the last step, it
    /// selects the whole move on the easel, once.
    void update(const paint::Board& position, const Coach& coach, Easel& easel);
    /// Call this after a move. It records the rest of the hint's solution, which still holds if the
    /// player followed the hint.
    void after_move(paint::Analysis& analysis);

    /// Adds the hint to the guides. Before the last step, the target replaces the board, with the
    /// later moves peeled away.
    void add_to(Guides& guides, const paint::Selection& selected) const;
    std::string text(int moves_made, const paint::Solution* par) const;

private:
    std::optional<paint::Board> position_;
    paint::HintStep step_ = paint::HintStep::Colour;
    /// This is fixed once it is shown, so that the steps agree even if the solver finds better.
    std::optional<paint::Solution> solution_;
    bool move_selected_ = false;
};

}  // namespace parlour::ui
