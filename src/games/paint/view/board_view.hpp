#pragma once

#include "games/paint/rules/rules.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// A shape on each paint.
inline constexpr Setting<bool> symbols_setting{"symbols"};

/// A transparent ground's chequers, and their mean for where those do not fit.
inline constexpr Rgb clear_light = rgb(0xE4E7EC);
inline constexpr Rgb clear_dark = rgb(0xD2D6DE);
inline constexpr Rgb clear_mean = rgb(0xDBDEE5);

/// Where a board's cells lie. Every cell is the same whole number of pixels wide.
struct BoardLayout {
    Rect area;
    float pitch = 0;

    /// As large as fits, centred.
    static BoardLayout fit(const Painter& paint, Rect room, paint::Size size);

    Rect cell(paint::Cell cell) const {
        return {area.x + pitch * to_float(cell.column), area.y + pitch * to_float(cell.row), pitch,
                pitch};
    }
    Rect row(int row) const { return {area.x, area.y + pitch * to_float(row), area.width, pitch}; }
    Rect column(int column) const {
        return {area.x + pitch * to_float(column), area.y, pitch, area.height};
    }
};

struct BoardStyle {
    bool symbols = false;
    /// The board is shown `blend` of the way from this one.
    const paint::Board* blend_from = nullptr;
    float blend = 1;
    /// From 0 to 1, as a gleam crosses the board and takes its grid away.
    float revealed = 0;
};

/// One quad a cell, each with a grey outline one pixel wide.
void draw_cells(const Painter& paint, const BoardLayout& layout, const paint::Board& board,
                BoardStyle style);

/// A line around a board that is too small for grid lines, where white would melt into the page.
void draw_edge(const Ui& ui, const BoardLayout& layout);

/// A whole picture with no grid lines, as large as fits.
void draw_thumbnail(const Ui& ui, Rect room, const paint::Board& board);

/// A picture frame around a board.
void draw_picture_frame(const Ui& ui, const BoardLayout& layout, float opacity);
/// A thumbnail in such a frame, which lies outside the room.
void draw_framed(const Ui& ui, Rect room, const paint::Board& board);
/// Dims and hatches those cells.
void draw_peeled(const Painter& paint, const BoardLayout& layout,
                 const std::vector<paint::Cell>& cells);

/// Numbers the rows and columns, in margins this wide to the left and above.
inline constexpr float number_margin = 2.5F * unit;
void number_lines(const Ui& ui, const BoardLayout& layout, paint::Size size);

/// A paint's symbol alone, as it looks on a cell of this size.
void draw_symbol(const Painter& paint, Rect cell, paint::Paint colour,
                 const paint::Palette& palette);

/// In the middle of each cell that differs from the target, a dot of the paint that it lacks.
void draw_dots(const Painter& paint, const BoardLayout& layout, const paint::Board& board,
               const paint::Board& target, bool symbols);

/// Outlines each part of a selection so that it shows on any paint.
void outline_selection(const Painter& paint, const BoardLayout& layout,
                       const paint::Selection& selection, Ink ink);

}  // namespace parlour::ui
