#pragma once

#include <optional>

#include "games/paint/view/board_view.hpp"
#include "widgets/lens.hpp"

namespace parlour::ui {

/// A board with a dot at each line and the wells beside it, for one frame. Both the easel and the
/// studio's brush work on one.
class EaselFrame {
public:
    static constexpr Id board_id = "board";

    EaselFrame(Ui& ui, Rect area, paint::Size size);

    const BoardLayout& layout() const { return layout_; }

    /// Moves the cursor with the arrows. Gives the cell or the line that a key picked there.
    paint::Selection take_keys(paint::Cell& cursor);
    void draw_cursor(paint::Cell cursor) const;

    template <class T>
    struct Pointed {
        T hovered;
        T clicked;
    };
    Pointed<paint::Selection> draw_dots(const paint::Selection& selected);

    struct WellMarks {
        std::optional<paint::Paint> hinted;
        std::optional<paint::Paint> in_hand;
    };
    Pointed<std::optional<paint::Paint>> draw_wells(bool usable, WellMarks marks);

private:
    /// Where its parts lie while the whole board is in sight.
    struct Places {
        BoardLayout board;
        Rect viewport;  ///< All the room that the board could have.
        float gutter = 0;
        Rect wells;
        int wells_across = 1;
    };

    static Places wide_places(const Ui& ui, Rect area, paint::Size size);
    static Places compact_places(const Ui& ui, Rect area, paint::Size size);
    Rect well_slot(int index) const;

    Ui& ui_;
    paint::Size size_;
    Places places_;
    Lens lens_;
    BoardLayout layout_;
};

}  // namespace parlour::ui
