#pragma once

#include <optional>

#include "ui/paint/board_view.hpp"

namespace parlour::ui {

/// A board with a dot at each line and the wells beside it, for one frame. Both the easel and the
/// studio's brush work on one.
class EaselFrame {
public:
    static constexpr std::string_view board_name = "Board";

    EaselFrame(Ui& ui, Rect area, paint::Size size);

    const BoardLayout& layout() const { return layout_; }

    /// Moves the cursor with the arrows. Gives the cell or the line that a key picked there.
    paint::Selection take_keys(paint::Cell& cursor);
    void draw_cursor(paint::Cell cursor) const;

    template <class T>
    struct Touch {
        T hovered;
        T clicked;
    };
    Touch<paint::Selection> draw_dots(const paint::Selection& selected);

    struct WellMarks {
        std::optional<paint::Paint> hinted;
        std::optional<paint::Paint> in_hand;
    };
    Touch<std::optional<paint::Paint>> draw_wells(bool usable, WellMarks marks);

private:
    Ui& ui_;
    paint::Size size_;
    BoardLayout layout_;
    Rect wells_;
};

}  // namespace parlour::ui
