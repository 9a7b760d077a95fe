#pragma once

#include <optional>
#include <string>

#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {

/// Guides are the aids that are drawn over the board.
struct Guides {
    /// Cells that differ from this board are highlighted.
    const paint::Board* differences_from = nullptr;
    std::optional<paint::Paint> paint;  ///< This paint's well is highlighted.
    paint::Selection lines;             ///< These lines are outlined.
    bool preview = false;               ///< If true, the selection is previewed in `paint`.
    const paint::Board* shown_instead = nullptr;  ///< This is drawn in place of the board.
    std::vector<paint::Cell> peeled;
    const paint::Board* target = nullptr;
    bool dots = false;  ///< If true, each wrong cell has a dot of the target's paint.
    /// The pointer is on these lines of the target in the side column.
    paint::Selection pointed_elsewhere;
    /// This goes from 0 to 1 as a finished picture loses its grid and gains a frame.
    float revealed = 0;
};

/// The easel is the board with its line selectors and wells. A move is made by selecting and then
/// picking a paint, or by taking a paint in hand and then clicking or dragging.
class Easel {
public:
    std::optional<paint::Move> draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                    const Guides& guides);

    /// This is what the player has picked and not yet used. Compare two to detect that they acted.
    struct Picks {
        paint::Selection selection;
        std::optional<paint::Paint> in_hand;

        bool operator==(const Picks&) const = default;
    };
    const Picks& picks() const { return picks_; }
    const paint::Selection& selection() const { return picks_.selection; }
    /// Selecting anything puts down the paint that is in hand.
    void select(const paint::Selection& selection);
    /// Returns what is under the pointer, or what a drag in progress covers.
    const paint::Selection& pointed() const { return pointed_; }

    /// Returns the message to show while something is selected or in hand. `verb` names what a move
    /// does.
    std::optional<std::string> prompt(const paint::Palette& palette,
                                      std::string_view verb = "paint") const;

private:
    Pointed<paint::Selection> take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                                         const paint::Board* target);
    /// Tracks a click or drag while a paint is in hand. Returns where to paint once the gesture
    /// ends, and an empty selection until then.
    paint::Selection follow_stroke(const Ui& ui, const EaselFrame& frame,
                                   const Pointed<paint::Selection>& input);
    void draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                    std::optional<paint::Move> preview, float revealed);

    Picks picks_;
    paint::Selection pointed_;
    paint::Selection stroke_;   ///< The drag in progress would paint this.
    paint::Selection crossed_;  ///< The drag last crossed these row and column dots.
    paint::Cell cursor_;
    /// The board fades from `before_` to `shown_`.
    paint::Board before_;
    paint::Board shown_;
    int changes_ = 0;
};

}  // namespace parlour::ui
