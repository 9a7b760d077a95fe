#pragma once

#include <optional>

#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {

/// Help that is drawn over the board.
struct Guides {
    const paint::Board* differences_from = nullptr;  ///< Marks the cells that differ from this.
    std::optional<paint::Paint> paint;               ///< A well to point out.
    paint::Selection lines;                          ///< Lines to point out.
    bool preview = false;                            ///< Shows that paint on the selection.
    const paint::Board* shown_instead = nullptr;     ///< Takes the place of the board.
    const paint::Board* target = nullptr;
    bool dots = false;  ///< Puts the target's paint in the middle of each cell that lacks it.
};

/// The board with its selectors and wells. It keeps the selection, and yields moves.
class Easel {
public:
    /// Gives a move when a well is used, even with nothing selected: the rules judge it.
    std::optional<paint::Move> draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                    const Guides& guides);

    const paint::Selection& selection() const { return selection_; }
    void select(const paint::Selection& selection) { selection_ = selection; }
    /// The message while something is selected.
    std::optional<std::string> prompt() const;

private:
    /// Gives what a click would select.
    paint::Selection take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                                const paint::Board* target);
    void draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                    std::optional<paint::Paint> preview);

    paint::Selection selection_;
    paint::Cell cursor_;
    /// The board fades from the one before to the one that is shown.
    paint::Board before_;
    paint::Board shown_;
    int changes_ = 0;
};

}  // namespace parlour::ui
