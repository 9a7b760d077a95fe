#pragma once

#include "widgets/ui.hpp"

namespace parlour::ui {

/// While a lens is in scope, it magnifies a board whose cells are too small for a finger, if the
/// player has turned zoom on. The player then drags the board about behind its viewport.
class Lens : Scope {
public:
    /// `fitted` is the unmagnified board, and `pitch` is the size of a cell in it. The magnified
    /// board grows in proportion, unless `size` is given.
    Lens(Ui& ui, Rect viewport, Rect fitted, float pitch, std::optional<Point> size = {});
    ~Lens();

    /// Returns where to draw the whole board, which may reach outside the viewport.
    Rect board() const { return board_; }
    bool magnifies() const { return scroller_ != 0; }

    /// While this is in scope, drawing goes beside the viewport, and does not scroll with the
    /// board.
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
