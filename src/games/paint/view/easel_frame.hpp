#pragma once

#include <optional>

#include "games/paint/view/wells.hpp"
#include "widgets/lens.hpp"

namespace parlour::ui {

/// This lays out a board, a dot that selects each line, and the wells, and lives for one frame.
/// Both `Easel` and `Brush` use it.
class EaselFrame {
public:
    static constexpr Id board_id = "board";

    EaselFrame(Ui& ui, Rect area, const paint::Board& board, std::vector<paint::Paint> wells);

    const BoardLayout& layout() const { return layout_; }

    /// Moves the cursor with the arrow keys. Returns the cell or line that a key picked at the
    /// cursor.
    paint::Selection take_keys(paint::Cell& cursor);
    void draw_cursor(paint::Cell cursor) const;

    /// If `dragged` is true, a finger that starts on a dot drags instead of scrolling.
    Pointed<paint::Selection> draw_dots(const paint::Selection& selected, bool dragged = false);
    bool magnified() const { return lens_.magnifies(); }

    Pointed<std::optional<paint::Paint>> draw_wells(bool usable,
                                                    std::optional<paint::Paint> chosen = {});

private:
    /// This is the layout while the board is not magnified.
    struct Places {
        BoardLayout board;
        Rect viewport;  ///< This is all the room that the board could have.
        float gutter = 0;
        WellTray wells;
    };

    /// Returns the rectangle that the dots lie along. For a magnified board, that is the viewport.
    Rect dotted_area() const { return magnified() ? places_.viewport : layout_.area; }

    static Places wide_places(const Ui& ui, Rect area, paint::Size size, int paints);
    static Places compact_places(const Ui& ui, Rect area, paint::Size size, int paints);

    Ui& ui_;
    paint::Size size_;
    paint::Palette palette_;
    Places places_;
    Lens lens_;
    BoardLayout layout_;
};

}  // namespace parlour::ui
