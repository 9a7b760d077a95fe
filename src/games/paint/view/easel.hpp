#pragma once

#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {

/// Guides are the wells that the easel offers, and the aids that it draws over the board.
struct Guides {
    std::vector<paint::Paint> wells;
    /// If this is set, the wrong cells are marked as the settings say.
    const paint::Board* target = nullptr;
    const paint::Board* shown_instead = nullptr;  ///< This is drawn in place of the board.
    std::vector<paint::Cell> peeled;
    paint::Selection outlined;
    paint::Selection to_swipe;            ///< This line has an arrow along it.
    std::optional<paint::Paint> preview;  ///< The selection is previewed in this paint.
    /// The pointer is on these lines of the target in the side column.
    paint::Selection pointed_elsewhere;
    /// This goes from 0 to 1 as a finished picture loses its grid and gains a frame.
    float revealed = 0;
};

/// The easel is the board with its line selectors and wells. A swipe or a numbered dot selects a
/// line, a tap selects a cell, and a well then paints all that is selected.
class Easel {
public:
    /// Returns a move when a well is picked, even with nothing selected.
    std::optional<paint::Move> draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                    const Guides& guides);

    const paint::Selection& selection() const { return selection_; }
    void select(const paint::Selection& selection) { selection_ = selection; }
    /// Returns what is under the pointer, or the line of a swipe in progress.
    const paint::Selection& pointed() const { return pointed_; }

    /// Returns the message to show while something is selected.
    std::optional<std::string> prompt() const;

private:
    Pointed<paint::Selection> take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                                         const paint::Board* target);
    /// Returns what a click or a swipe picked, once it ends, and an empty selection until then.
    paint::Selection follow_swipe(const Ui& ui, float pitch,
                                  const Pointed<paint::Selection>& input);
    void draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                    std::optional<paint::Move> preview, float revealed);

    paint::Selection selection_;
    paint::Selection pointed_;
    std::optional<Point> pressed_at_;
    paint::Selection swiped_;  ///< Letting go would pick this line.
    paint::Cell cursor_;
    /// The board fades from `before_` to `shown_`.
    paint::Board before_;
    paint::Board shown_;
    int changes_ = 0;
};

}  // namespace parlour::ui
