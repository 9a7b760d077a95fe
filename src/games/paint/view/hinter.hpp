#pragma once

#include "games/paint/solver/analysis.hpp"
#include "games/paint/view/coach.hpp"
#include "games/paint/view/easel.hpp"

namespace parlour::ui {

/// The hinter reasons from one position as a player can. It shows a move that can come last, and
/// peels one more each time that it is asked, down to the move to make now.
class Hinter {
public:
    void ask(const paint::Board& position);
    /// Goes straight to the move to make now.
    void ask_for_move(const paint::Board& position);
    /// Gives the board back to the player. The next `ask` shows the same step again.
    void put_away() { shown_ = false; }
    bool shown() const { return shown_; }
    /// Returns true while the hint shows a later move, on the target.
    bool is_peeling() const { return shown_ && solution_ && peeled() + 1 < solution_->length(); }

    /// Call this every frame. It drops the hint when the position changes. At the last step, it
    /// selects the whole move on the easel, once.
    void update(const paint::Board& position, const Coach& coach, Easel& easel);
    /// Call this after a move. It records the rest of the hint's solution, which still holds if the
    /// player followed the hint.
    void after_move(paint::Analysis& analysis);

    void add_to(Guides& guides) const;
    Message message(int moves_made, const paint::Solution* par) const;

private:
    int peeled() const { return std::min(step_, solution_->length() - 1); }

    std::optional<paint::Board> position_;
    int step_ = 0;
    bool shown_ = false;
    /// This is fixed once it is shown, so that the steps agree even if the solver finds better.
    std::optional<paint::Solution> solution_;
    bool move_selected_ = false;
};

}  // namespace parlour::ui
