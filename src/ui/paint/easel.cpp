#include "ui/paint/easel.hpp"

#include <utility>

#include "ui/art/icons.hpp"

namespace parlour::ui {
namespace {

using paint::Selection;

constexpr std::string_view board_name = "Board";

/// A folded corner, light on dark so that it shows on any paint.
void mark_cells(const Painter& paint, const BoardLayout& layout,
                const std::vector<paint::Cell>& cells) {
    const float side = std::clamp(layout.pitch * 0.36F, 5.0F, 2.5F * unit);
    for (const paint::Cell cell : cells) {
        const Point tip = layout.cell(cell).at(1, 0) + Point{0, 1};
        paint.shape({tip - Point{side + 2, 0}, tip, tip + Point{0, side + 2}}, white);
        paint.shape({tip - Point{side, 0}, tip, tip + Point{0, side}}, {black, 0.8F});
    }
    paint.note(Scene::Kind::Area, layout.area, fmt::format("{} marked", cells.size()));
}

void draw_dot(Ui& ui, Rect slot, int number, bool selected, bool hovered) {
    const float radius = std::min(slot.shorter_side() * 0.42F, 1.5F * unit);
    const Rgb rest = hovered ? mix(ui.theme.line, ui.theme.accent, 0.35F) : ui.theme.line;
    ui.paint.disc(slot.centre(), radius, selected ? ui.theme.accent : rest);
    if (radius < unit && hovered) ui.tip(slot, std::to_string(number));
    if (radius >= unit) {
        ui.paint.stamp(
            slot.centred(radius * 1.5F, std::min(radius * 1.5F, line_height(TextSize::Small))),
            std::to_string(number), selected ? ui.theme.on_accent : ui.theme.text);
    }
}

}  // namespace

std::optional<paint::Move> Easel::draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                       const Guides& guides) {
    constexpr float gutter = 4 * unit;
    constexpr float wells_width = 8 * unit;
    constexpr float wells_gap = 2 * unit;
    constexpr float largest_cell = 11 * unit;
    const paint::Size size = board.size();
    Rect room = area;
    room.cut_left(gutter);
    room.cut_top(gutter);
    room.cut_right(wells_width + 2 * wells_gap);
    room = room.centred(std::min(room.width, largest_cell * real(size.columns)), room.height);
    const BoardLayout layout = BoardLayout::fit(ui.paint, room, size);
    ui.paint.note(Scene::Kind::Area, layout.area, board_name);
    if (!size.contains(cursor_)) cursor_ = {};

    Selection hovered;
    if (playing) {
        if (ui.board_stop(board_name, layout.area)) take_keys(ui, size);
        hovered = touch_board(ui, layout, size, gutter);
    }
    const float wells_height =
        std::min(area.height - gutter, std::clamp(layout.area.height, 42 * unit, 52 * unit));
    const Wells wells = draw_wells(
        ui,
        Rect::around({layout.area.right() + wells_gap + wells_width / 2, layout.area.centre().y},
                     wells_width, wells_height),
        playing, guides.paint);

    draw_board(ui, layout, board, wells.hovered || !guides.preview ? wells.hovered : guides.paint);
    if (guides.differences_from)
        mark_cells(ui.paint, layout, differences(board, *guides.differences_from));
    outline_selection(ui.paint, layout, guides.lines, dark_theme.star);
    outline_selection(ui.paint, layout, hovered, {dark_theme.accent, 0.45F});
    // The bright accent shows best on paint, in either theme.
    outline_selection(ui.paint, layout, selection_, dark_theme.accent);
    if (ui.focus.shows(board_name)) {
        const Rect cursor = layout.cell(cursor_).inset(layout.pitch * 0.16F);
        ui.paint.outline(cursor.inset(-1), white, 4, 4);
        ui.paint.outline(cursor, black, 3, 2);
    }
    if (!wells.clicked) return std::nullopt;
    return paint::Move{*wells.clicked, selection_};
}

void Easel::take_keys(Ui& ui, paint::Size size) {
    const bool had_key = ui.key.has_value();
    if (const auto step = ui.take_arrow()) {
        const paint::Cell next{cursor_.row + static_cast<int>(step->y),
                               cursor_.column + static_cast<int>(step->x)};
        if (size.contains(next)) cursor_ = next;
    }
    if (ui.take(Key::Space)) selection_.toggle({.cell = cursor_});
    if (ui.take(Key::R)) selection_.toggle({.row = cursor_.row});
    if (ui.take(Key::C)) selection_.toggle({.column = cursor_.column});
    if (had_key && !ui.key) ui.focus.move_to(board_name, Focus::By::Keyboard);
}

Selection Easel::touch_board(Ui& ui, const BoardLayout& layout, paint::Size size, float gutter) {
    if (!selection_.empty() && ui.take(Key::Escape)) selection_ = {};
    Selection hovered;
    const auto touch = [&](const std::string& name, Rect rect, const Selection& part) {
        const Interaction state = ui.touch(name, rect);
        if (state.hovered) hovered = part;
        if (state.clicked) {
            selection_.toggle(part);
            cursor_ = part.cell.value_or(
                paint::Cell{part.row.value_or(cursor_.row), part.column.value_or(cursor_.column)});
        }
        return state.hovered;
    };
    for (int row = 0; row < size.rows; ++row) {
        const Rect slot{layout.area.x - gutter, layout.row(row).y, gutter, layout.pitch};
        const bool over = touch(fmt::format("Row {}", row + 1), slot, {.row = row});
        draw_dot(ui, slot, row + 1, selection_.row == row, over);
    }
    for (int column = 0; column < size.columns; ++column) {
        const Rect slot{layout.column(column).x, layout.area.y - gutter, layout.pitch, gutter};
        const bool over = touch(fmt::format("Column {}", column + 1), slot, {.column = column});
        draw_dot(ui, slot, column + 1, selection_.column == column, over);
    }
    for (const paint::Cell cell : size.cells()) {
        touch(fmt::format("Cell {},{}", cell.row + 1, cell.column + 1), layout.cell(cell),
              {.cell = cell});
    }
    return hovered;
}

Easel::Wells Easel::draw_wells(Ui& ui, Rect column, bool playing,
                               std::optional<paint::Paint> hinted) const {
    Wells wells;
    ui.paint.fill(column, ui.theme.panel, column.width / 2);
    for (const paint::PaintInfo& info : paint::palette) {
        const int number = index_of(info.paint) + 1;
        const Rect slot = column.inset(unit).row(number - 1, paint::paint_count, unit).square();
        const std::string name = fmt::format("Paint {}", info.name);
        const Interaction state = playing ? ui.control(name, slot, slot.width / 2) : Interaction{};
        const float radius = slot.width / 2 - 2 + 2 * ui.motion.glide(name, state.hovered ? 1 : 0);
        ui.paint.disc(slot.centre(), radius, info.colour);
        ui.paint.circle(slot.centre(), radius, {ui.theme.text, 0.35F});
        if (hinted == info.paint) {
            ui.paint.circle(slot.centre(), slot.width / 2 + 3, ui.theme.star, 3);
            art::draw_icon(ui.paint,
                           Rect::around({column.right() + 1.25F * unit, slot.centre().y},
                                        2.25F * unit, 2.25F * unit),
                           art::Icon::ArrowLeft, ui.theme.star);
        }
        if (ui.settings.symbols) draw_symbol(ui.paint, slot, info.paint);
        if (state.hovered || ui.focus.shows(name)) {
            wells.hovered = info.paint;

            // To the side, where it hides neither the board nor another well.
            ui.tip(slot.moved({column.width + 2 * unit, slot.height / 2 + 2 * unit}),
                   fmt::format("{}, key {}", info.name, number));
        }
        const Key key = platform::digit_key(number);
        if (state.clicked || (playing && (ui.take(key) || ui.take({.key = key, .shift = true}))))
            wells.clicked = info.paint;
    }
    return wells;
}

void Easel::draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                       std::optional<paint::Paint> preview) {
    if (board != shown_) {
        before_ = shown_.size() == board.size() ? shown_ : board;
        shown_ = board;
        ++changes_;
    }
    const float fade = ui.motion.replay(board_name, changes_);
    if (preview && !selection_.empty()) {
        draw_cells(ui.paint, layout, painted(board, {*preview, selection_}),
                   {ui.settings.symbols, &board, 0.7F});
    } else {
        draw_cells(ui.paint, layout, board, {ui.settings.symbols, &before_, fade});
    }
}

}  // namespace parlour::ui
