#pragma once

#include <optional>

#include "games/paint/view/wells.hpp"
#include "widgets/lens.hpp"

namespace parlour::ui {

/// A board with a dot at each line and the wells beside it, for one frame. Both the easel and the
/// studio's brush work on one.
class EaselFrame {
public:
    static constexpr Id board_id = "board";

    EaselFrame(Ui& ui, Rect area, const paint::Board& board);

    const BoardLayout& layout() const { return layout_; }

    /// Moves the cursor with the arrows. Gives the cell or the line that a key picked there.
    paint::Selection take_keys(paint::Cell& cursor);
    void draw_cursor(paint::Cell cursor) const;

    /// With `dragged`, a finger that starts on one drags and does not scroll.
    Pointed<paint::Selection> draw_dots(const paint::Selection& selected, bool dragged = false);
    /// The dot or the cell at a point. None if it is well clear of them all.
    std::optional<paint::Selection> part_at(Point point) const;
    bool magnified() const { return lens_.magnifies(); }

    Pointed<std::optional<paint::Paint>> draw_wells(bool usable, WellHighlights highlights);

private:
    /// Where its parts lie while the whole board is in sight.
    struct Places {
        BoardLayout board;
        Rect viewport;  ///< All the room that the board could have.
        float gutter = 0;
        WellTray wells;
    };

    /// What the dots lie along. Beside a magnified board, they keep to the edge.
    Rect dotted() const { return magnified() ? places_.viewport : layout_.area; }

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
