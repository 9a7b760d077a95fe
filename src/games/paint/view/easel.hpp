#pragma once

#include <optional>
#include <string>

#include "games/paint/view/easel_frame.hpp"

namespace parlour::ui {

/// Help that is drawn over the board.
struct Guides {
    const paint::Board* differences_from = nullptr;  ///< Marks the cells that differ from this.
    std::optional<paint::Paint> paint;               ///< A well to point out.
    paint::Selection lines;                          ///< Lines to point out.
    bool preview = false;                            ///< Shows that paint on the selection.
    const paint::Board* shown_instead = nullptr;     ///< Takes the place of the board.
    std::vector<paint::Cell> peeled;
    const paint::Board* target = nullptr;
    bool dots = false;  ///< Puts the target's paint in the middle of each cell that lacks it.
    paint::Selection pointed_elsewhere;  ///< On another picture of the same size.
    /// From 0 to 1, as a finished picture loses its grid and gains a frame.
    float revealed = 0;
};

/// The board with its selectors and wells. A move is made by selecting and then picking a paint,
/// or by taking a paint in hand and then clicking or dragging.
class Easel {
public:
    std::optional<paint::Move> draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                    const Guides& guides);

    /// All that the player has picked and not yet used. It changes with each step that they take.
    struct Picks {
        paint::Selection selection;
        std::optional<paint::Paint> in_hand;

        bool operator==(const Picks&) const = default;
    };
    const Picks& picks() const { return picks_; }
    const paint::Selection& selection() const { return picks_.selection; }
    /// Selecting anything puts down the paint that is in hand.
    void select(const paint::Selection& selection);
    /// What is under the pointer, or under way in a drag.
    const paint::Selection& pointed() const { return pointed_; }

    /// The message while something is selected or in hand. `verb` is what a move does.
    std::optional<std::string> prompt(const paint::Palette& palette,
                                      std::string_view verb = "paint") const;

private:
    Pointed<paint::Selection> take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                                         const paint::Board* target);
    /// With a paint in hand. Gives where it is to go, once that is settled.
    paint::Selection follow_stroke(const Ui& ui, const EaselFrame& frame,
                                   const Pointed<paint::Selection>& input);
    void draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                    std::optional<paint::Move> preview, float revealed);

    Picks picks_;
    paint::Selection pointed_;
    paint::Selection stroke_;   ///< Of the drag that is under way.
    paint::Selection crossed_;  ///< The dots that it has been over.
    paint::Cell cursor_;
    /// The board fades from the one before to the one that is shown.
    paint::Board before_;
    paint::Board shown_;
    int changes_ = 0;
};

}  // namespace parlour::ui
