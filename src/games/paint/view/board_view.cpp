#include "games/paint/view/board_view.hpp"

#include "base/perception.hpp"

namespace parlour::ui {
namespace {

using platform::Quad;
using platform::Symbol;

Quad cell_quad(Rect pixels, paint::Paint colour, bool with_symbol) {
    // In the order of the palette. White is the blank cell.
    constexpr std::array symbols{Symbol::Triangle, Symbol::Square, Symbol::Ring, Symbol::Diamond,
                                 Symbol::Plus,     Symbol::Cross,  Symbol::None};
    // Neighbours share their outline.
    Quad quad{pixels.x, pixels.y, pixels.width + 1, pixels.height + 1, {info_of(colour).colour}};
    if (with_symbol) {
        quad.symbol = symbols.at(index_of(colour));
        quad.symbol_colour = {readable_on(quad.fill.colour), 200};
    }
    return quad;
}

}  // namespace

BoardLayout BoardLayout::fit(const Painter& paint, Rect room, paint::Size size) {
    const float pitch =
        std::max(1 / paint.scale(), paint.whole_pixels(std::min(room.width / real(size.columns),
                                                                room.height / real(size.rows))));
    Rect area = room.centred(pitch * real(size.columns), pitch * real(size.rows));
    area.x = paint.whole_pixels(area.x);
    area.y = paint.whole_pixels(area.y);
    return {area, pitch};
}

void draw_cells(const Painter& paint, const BoardLayout& layout, const paint::Board& board,
                BoardStyle style) {
    // On a thumbnail, lines and symbols would drown the picture.
    const bool detailed = layout.pitch >= 7;
    std::vector<Quad> quads;
    for (const paint::Cell cell : board.size().cells()) {
        Quad quad =
            cell_quad(paint.to_pixels(layout.cell(cell)), board[cell], style.symbols && detailed);
        if (style.blend_from)
            quad.fill = {
                mix(info_of((*style.blend_from)[cell]).colour, quad.fill.colour, style.blend)};
        quad.outline = {paint::outline_grey};
        quad.outline_width = detailed && style.outlines ? 1 : 0;
        quads.push_back(quad);
    }
    paint.quads(std::move(quads));
}

void draw_edge(const Ui& ui, const BoardLayout& layout) {
    ui.paint.outline(
        {layout.area.x - 1, layout.area.y - 1, layout.area.width + 3, layout.area.height + 3},
        ui.theme.line);
}

void draw_thumbnail(const Ui& ui, Rect room, const paint::Board& board) {
    const BoardLayout layout = BoardLayout::fit(ui.paint, room, board.size());
    draw_edge(ui, layout);
    draw_cells(ui.paint, layout, board,
               {.symbols = ui.settings[symbols_setting], .outlines = false});
}

void number_lines(const Ui& ui, const BoardLayout& layout, paint::Size size) {
    const int step = layout.pitch >= (size.columns > 10 ? 2.25F
                                      : ui.compact()    ? 1.75F
                                                        : 1.5F) *
                                         unit
                         ? 1
                         : 5;
    const auto draw = [&](Point centre, int number) {
        ui.paint.stamp(Rect::around(centre, 2.5F * unit, (ui.compact() ? 2 : 1.75F) * unit),
                       std::to_string(number), ui.theme.muted);
    };
    for (int row = step; row <= size.rows; row += step)
        draw(layout.row(row - 1).at(0, 0.5F) - Point{number_margin / 2, 0}, row);
    for (int column = step; column <= size.columns; column += step)
        draw(layout.column(column - 1).at(0.5F, 0) - Point{0, number_margin / 2}, column);
}

void draw_symbol(const Painter& paint, Rect cell, paint::Paint colour) {
    Quad quad = cell_quad(paint.to_pixels(cell), colour, true);
    quad.fill.alpha = 0;
    paint.quads({quad});
}

void draw_symbols(const Painter& paint, const BoardLayout& layout, const paint::Board& board) {
    std::vector<Quad> quads;
    for (const paint::Cell cell : board.size().cells()) {
        quads.push_back(cell_quad(paint.to_pixels(layout.cell(cell)), board[cell], true));
        quads.back().fill.alpha = 0;
    }
    paint.quads(std::move(quads));
}

void outline_selection(const Painter& paint, const BoardLayout& layout,
                       const paint::Selection& selection, Ink ink) {
    std::vector<Rect> parts;
    if (selection.row) parts.push_back(layout.row(*selection.row));
    if (selection.column) parts.push_back(layout.column(*selection.column));
    if (selection.cell) parts.push_back(layout.cell(*selection.cell));
    const float width = std::clamp(layout.pitch / 12, 2.0F, 3.0F);
    for (Rect& part : parts) {
        part.width += 1 / paint.scale();
        part.height += 1 / paint.scale();
        paint.outline(part.inset(-2), {black, ink.opacity}, 4, width + 2);
    }
    for (const Rect part : parts) paint.outline(part.inset(-1), ink, 3, width);
}

}  // namespace parlour::ui
