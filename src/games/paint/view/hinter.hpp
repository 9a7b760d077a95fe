#pragma once

#include "games/paint/solver/analysis.hpp"
#include "games/paint/view/coach.hpp"
#include "games/paint/view/easel.hpp"

namespace parlour::ui {

/// A hint for one position, which says more each time that it is asked: the colour, then the lines,
/// then the whole move.
class Hinter {
public:
    void ask(const paint::Board& position);
    bool wanted() const { return position_.has_value(); }

    /// Call every frame. It forgets a position that has been left, and selects the whole move once.
    void update(const paint::Board& position, const Coach& coach, Easel& easel);
    /// Call after a move. The rest of the hint's solution still holds if the move was its first.
    void pass_on(paint::Analysis& analysis);

    /// Until the whole move is shown, the guides' target takes the board's place, with the later
    /// moves
    /// peeled away.
    void add_to(Guides& guides, const paint::Selection& selected) const;
    std::string text(int moves_made, const paint::Solution* par) const;

private:
    std::optional<paint::Board> position_;
    paint::HintStep step_ = paint::HintStep::Colour;
    /// Fixed once it is shown, so that the steps agree even if the solver finds better.
    std::optional<paint::Solution> solution_;
    bool selected_ = false;
};

}  // namespace parlour::ui
