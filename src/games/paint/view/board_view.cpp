#include "games/paint/view/board_view.hpp"

#include "base/perception.hpp"

namespace parlour::ui {
namespace {

using platform::Quad;
using platform::Symbol;

Quad cell_quad(Rect pixels, paint::Paint colour, const paint::Palette& palette, bool with_symbol) {
    const paint::Pigment pigment = palette[colour];
    // Neighbours share their outline.
    Quad quad{
        pixels.x, pixels.y, pixels.width + 1, pixels.height + 1, {pigment.value_or(clear_mean)}};
    if (!pigment && pixels.width >= 7) {
        quad.fill = {clear_light};
        quad.symbol = Symbol::Chequers;
        quad.symbol_colour = {clear_dark};
    } else if (with_symbol && colour != palette.ground()) {
        quad.symbol = static_cast<Symbol>(index_of(colour) + 1);
        quad.symbol_colour = {readable_on(quad.fill.colour), 200};
    }
    return quad;
}
static_assert(static_cast<int>(Symbol::Chequers) == paint::most_paints, "A symbol for each paint");

}  // namespace

BoardLayout BoardLayout::fit(const Painter& paint, Rect room, paint::Size size) {
    const float pitch = std::max(1 / paint.scale(),
                                 paint.whole_pixels(std::min(room.width / to_float(size.columns),
                                                             room.height / to_float(size.rows))));
    Rect area = room.centred(pitch * to_float(size.columns), pitch * to_float(size.rows));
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
        Quad quad = cell_quad(paint.to_pixels(layout.cell(cell)), board[cell], board.palette(),
                              style.symbols && detailed);
        if (style.blend_from && style.blend_from->pigment(cell) != board.pigment(cell)) {
            quad.fill = {mix(style.blend_from->pigment(cell).value_or(clear_mean), quad.fill.colour,
                             style.blend)};
            quad.symbol_colour.alpha =
                static_cast<std::uint8_t>(to_float(quad.symbol_colour.alpha) * style.blend);
        }
        constexpr float gleam_width = 2.5F;
        const float behind = style.revealed * (to_float(board.size().rows + board.size().columns) +
                                               2 * gleam_width) -
                             gleam_width - to_float(cell.row + cell.column);
        if (std::abs(behind) < gleam_width)
            quad.fill.colour =
                mix(quad.fill.colour, white, 0.6F * (1 - std::abs(behind) / gleam_width));
        quad.outline = {paint::outline_grey};
        quad.outline_width = detailed && behind < 0 ? 1 : 0;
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
    draw_cells(ui.paint, layout, board, {.symbols = ui.settings[symbols_setting], .revealed = 1});
}

void draw_picture_frame(const Ui& ui, const BoardLayout& layout, float opacity) {
    const float width = std::clamp(layout.area.shorter_side() / 24, 5.0F, 1.5F * unit);
    Rect picture = layout.area;
    picture.width += 1 / ui.paint.scale();
    picture.height += 1 / ui.paint.scale();
    ui.paint.outline(picture.inset(-width), {rgb(0xC99A3F), opacity}, 0, width);
    ui.paint.outline(picture.inset(-width), {rgb(0xF0D28A), opacity}, 0, width / 4);
    ui.paint.outline(picture.inset(-width / 4), {rgb(0x6B4A17), opacity}, 0, width / 4);
}

void draw_peeled(const Painter& paint, const BoardLayout& layout,
                 const std::vector<paint::Cell>& cells) {
    if (cells.empty()) return;
    for (const paint::Cell cell : cells) {
        const Rect square = layout.cell(cell);
        paint.fill(square, {dark_theme.panel, 0.88F});
        paint.line({square.at(0, 1), square.at(1, 0)}, {white, 0.25F});
    }
    paint.add_to_scene(Role::Area, layout.area, fmt::format("{} peeled", cells.size()));
}

void number_lines(const Ui& ui, const BoardLayout& layout, paint::Size size) {
    const int step = layout.pitch >= (size.columns > 10 ? 2.25F
                                      : ui.compact()    ? 1.75F
                                                        : 1.5F) *
                                         unit
                         ? 1
                         : 5;
    const auto draw = [&](Point centre, int number) {
        ui.paint.scaled_text(Rect::around(centre, 2.5F * unit, (ui.compact() ? 2 : 1.75F) * unit),
                             std::to_string(number), ui.theme.muted);
    };
    for (int row = step; row <= size.rows; row += step)
        draw(layout.row(row - 1).at(0, 0.5F) - Point{number_margin / 2, 0}, row);
    for (int column = step; column <= size.columns; column += step)
        draw(layout.column(column - 1).at(0.5F, 0) - Point{0, number_margin / 2}, column);
}

void draw_symbol(const Painter& paint, Rect cell, paint::Paint colour,
                 const paint::Palette& palette) {
    Quad quad = cell_quad(paint.to_pixels(cell), colour, palette, true);
    quad.fill.alpha = 0;
    paint.quads({quad});
}

void draw_target_dots(const Painter& paint, const BoardLayout& layout, const paint::Board& board,
                      const paint::Board& target, bool symbols) {
    const float radius = layout.pitch * (symbols ? 0.3F : 0.22F);
    std::vector<Quad> quads;
    for (const paint::Cell cell : differences(board, target)) {
        const Point middle = layout.cell(cell).moved({0.5F, 0.5F}).centre();
        const paint::Pigment wanted = target.pigment(cell);
        // The rim must show on the darkest paint too.
        paint.disc(middle, radius + 0.75F,
                   {readable_on(board.pigment(cell).value_or(white)), 0.45F});
        paint.disc(middle, radius, wanted.value_or(clear_light));
        if (wanted && !symbols) continue;
        const Rect place =
            wanted ? layout.cell(cell) : Rect::around(middle, 1.3F * radius, 1.3F * radius);
        quads.push_back(cell_quad(paint.to_pixels(place), target[cell], target.palette(), symbols));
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
