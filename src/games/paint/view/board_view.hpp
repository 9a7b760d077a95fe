#pragma once

#include "games/paint/rules/rules.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// This setting draws a different shape on each paint.
inline constexpr Setting<bool> symbols_setting{"symbols"};
inline constexpr Setting<bool> differences_setting{"mark_differences"};
/// This setting applies only in a compact layout, where the target itself is small.
inline constexpr Setting<bool> dots_setting{"target_dots", true};

/// A transparent ground is chequered in the first two colours. Cells too small for chequers have
/// the mean.
inline constexpr Rgb clear_light = rgb(0xE4E7EC);
inline constexpr Rgb clear_dark = rgb(0xD2D6DE);
inline constexpr Rgb clear_mean = rgb(0xDBDEE5);

/// This says where a board's cells lie. Every cell is the same whole number of pixels wide.
struct BoardLayout {
    Rect area;
    float pitch = 0;

    /// Centres the board in `room`, as large as fits.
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
    /// If this is set, the board is drawn `blend` of the way from this board's colours to its own.
    const paint::Board* blend_from = nullptr;
    float blend = 1;
    /// This goes from 0 to 1 as a gleam crosses the board and takes its grid away.
    float revealed = 0;
};

/// Draws one quad for each cell. Unless the cells are tiny, each has a grey outline one pixel wide.
void draw_cells(const Painter& paint, const BoardLayout& layout, const paint::Board& board,
                BoardStyle style);

/// Outlines the whole board, whose white cells would melt into the page without grid lines.
void draw_edge(const Ui& ui, const BoardLayout& layout);

/// Draws a whole picture with no grid lines, as large as fits.
void draw_thumbnail(const Ui& ui, Rect room, const paint::Board& board);

void draw_picture_frame(const Ui& ui, const BoardLayout& layout, float opacity);

/// Dims and hatches the cells.
void draw_peeled(const Painter& paint, const BoardLayout& layout,
                 const std::vector<paint::Cell>& cells);

/// `number_lines` draws row and column numbers in margins this wide, to the left and above.
inline constexpr float number_margin = 2.5F * unit;
void number_lines(const Ui& ui, const BoardLayout& layout, paint::Size size);

/// Draws a paint's symbol without a background, as it looks on a cell of this size.
void draw_symbol(const Painter& paint, Rect cell, paint::Paint colour,
                 const paint::Palette& palette);

/// Draws a dot of the target's paint in the middle of each cell that is wrong.
void draw_target_dots(const Painter& paint, const BoardLayout& layout, const paint::Board& board,
                      const paint::Board& target, bool symbols);

/// Outlines each part of a selection so that it shows on any paint.
void outline_selection(const Painter& paint, const BoardLayout& layout,
                       const paint::Selection& selection, Ink ink);

}  // namespace parlour::ui
