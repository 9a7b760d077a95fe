#pragma once

#include "widgets/ui.hpp"

namespace parlour::ui {

/// Magnifies a board whose cells are too small for a finger, for as long as it lives. The board is
/// then dragged about behind its viewport.
class Lens : Scope {
public:
    /// `pitch` is the size of a cell while the whole board is in sight, in `fitted`. The board
    /// grows in proportion, unless it is given a size.
    Lens(Ui& ui, Rect viewport, Rect fitted, float pitch, std::optional<Point> size = {});
    ~Lens();

    /// Where the whole board lies.
    Rect board() const { return board_; }
    bool magnifies() const { return scroller_ != 0; }

    /// For something that is drawn beside the viewport, and does not move with the board.
    class Beside : Scope {
    public:
        Beside(const Lens& lens, Rect place);
        ~Beside();

    private:
        const Lens& lens_;
    };

private:
    Ui& ui_;
    Rect board_;
    ImGuiID scroller_ = 0;
};

}  // namespace parlour::ui
