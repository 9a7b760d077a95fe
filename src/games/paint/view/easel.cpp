#include "games/paint/view/easel.hpp"

#include <utility>
#include "games/paint/rules/paint_names.hpp"

namespace parlour::ui {
namespace {

using paint::Selection;

/// Draws a folded corner on each cell, dark with a light edge so that it shows on any paint.
void highlight_cells(const Painter& paint, const BoardLayout& layout,
                     const std::vector<paint::Cell>& cells) {
    const float side = std::clamp(layout.pitch * 0.36F, 5.0F, 2.5F * unit);
    for (const paint::Cell cell : cells) {
        const Point tip = layout.cell(cell).at(1, 0) + Point{0, 1};
        paint.shape({tip - Point{side + 2, 0}, tip, tip + Point{0, side + 2}}, white);
        paint.shape({tip - Point{side, 0}, tip, tip + Point{0, side}}, {black, 0.8F});
    }
    paint.add_to_scene(Role::Area, layout.area, fmt::format("{} marked", cells.size()));
}

/// On a phone, a finished picture shrinks to make room for its frame, and for the sheet of stars.
BoardLayout reveal_layout(const Ui& ui, Rect area, const BoardLayout& played, paint::Size size,
                          float revealed) {
    if (revealed == 0) return played;
    const Rect hung = area.cut_top(ui.layout == Layout::Portrait
                                       ? std::max(area.height - 27 * unit, area.height / 3)
                                       : area.height)
                          .inset(2 * unit);
    const auto between = [&](float from, float to) { return std::lerp(from, to, revealed); };
    const Rect& from = played.area;
    return BoardLayout::fit(ui.paint,
                            {between(from.x, hung.x), between(from.y, hung.y),
                             between(from.width, hung.width), between(from.height, hung.height)},
                            size);
}

}  // namespace

std::optional<paint::Move> Easel::draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                       const Guides& guides) {
    auto& [selection, in_hand] = picks_;
    if (!playing || (in_hand && !board.palette().contains(*in_hand))) in_hand.reset();
    EaselFrame frame{ui, area, board};
    const BoardLayout layout =
        ui.compact() ? reveal_layout(ui, area, frame.layout(), board.size(), guides.revealed)
                     : frame.layout();
    const Pointed<Selection> input =
        playing ? take_input(ui, frame, board, guides.target) : Pointed<Selection>{};

    std::optional<paint::Move> move;
    if (!in_hand) {
        stroke_ = {};
        selection.toggle(input.clicked);
    } else if (const Selection where = follow_stroke(ui, frame, input); !where.empty()) {
        move = paint::Move{*in_hand, where};
    }
    pointed_ = input.held.empty() || !in_hand ? input.hovered : stroke_;
    const auto wells = frame.draw_wells(playing, {guides.paint, in_hand});

    std::optional<paint::Move> preview;
    if (in_hand) {
        preview = move.value_or(paint::Move{*in_hand, pointed_});
    } else if (wells.hovered || guides.preview) {
        preview = paint::Move{wells.hovered ? *wells.hovered : *guides.paint, selection};
    }
    draw_board(ui, layout, guides.shown_instead ? *guides.shown_instead : board,
               guides.shown_instead ? std::nullopt : preview, guides.revealed);
    draw_peeled(ui.paint, layout, guides.peeled);
    if (guides.revealed > 0) draw_picture_frame(ui, layout, guides.revealed);
    if (guides.dots && !guides.shown_instead)
        draw_target_dots(ui.paint, layout, board, *guides.target, ui.settings[symbols_setting]);
    if (guides.differences_from && !guides.shown_instead)
        highlight_cells(ui.paint, layout, differences(board, *guides.differences_from));
    outline_selection(ui.paint, layout, guides.lines, dark_theme.star);
    outline_selection(ui.paint, layout, pointed_.empty() ? guides.pointed_elsewhere : pointed_,
                      {dark_theme.accent, stroke_.empty() ? 0.45F : 1});
    // The bright accent shows best on paint, in either theme.
    outline_selection(ui.paint, layout, selection, dark_theme.accent);
    if (playing) frame.draw_cursor(cursor_);

    if (wells.clicked && !selection.empty()) return paint::Move{*wells.clicked, selection};
    if (wells.clicked) in_hand = in_hand == wells.clicked ? std::nullopt : wells.clicked;
    return move;
}

void Easel::select(const Selection& selection) {
    picks_.selection = selection;
    if (!selection.empty()) picks_.in_hand.reset();
}

std::optional<std::string> Easel::prompt(const paint::Palette& palette,
                                         std::string_view verb) const {
    if (!selection().empty())
        return fmt::format("Pick a colour to {} {}.", verb, describe(selection()));
    if (!picks_.in_hand) return std::nullopt;
    const std::string name = name_of(*picks_.in_hand, palette);
    if (!stroke_.empty())
        return fmt::format("Let go to {} {} in {}.", verb, describe(stroke_), name);
    return fmt::format(
        "You have {} in hand, so each click is a move. To {} more at once, drag over a row's "
        "number, a column's and a cell.",
        name, verb);
}

Selection Easel::follow_stroke(const Ui& ui, const EaselFrame& frame,
                               const Pointed<Selection>& input) {
    if (input.held.empty()) {
        crossed_ = {};
        return stroke_.empty() ? input.clicked : std::exchange(stroke_, {});
    }
    const std::optional<Selection> under = frame.part_at(ui.pointer());
    // The drag keeps the part where it began, and the last dot that it crossed in the other
    // direction. Cells that it only crosses are not kept. Dragging well away cancels it.
    const auto either = [](auto first, auto second) { return first ? first : second; };
    if (under)
        crossed_ = {either(under->row, crossed_.row), either(under->column, crossed_.column)};
    stroke_ = !under ? Selection{}
                     : Selection{either(input.held.row, crossed_.row),
                                 either(input.held.column, crossed_.column),
                                 either(input.held.cell, under->cell)};
    // A stroke along some of a line's cells means the line.
    if (const std::optional<paint::Cell> from = input.held.cell;
        from && under && under->cell && under->cell != from && crossed_.empty()) {
        if (under->cell->row == from->row) stroke_.row = from->row;
        if (under->cell->column == from->column) stroke_.column = from->column;
    }
    if (stroke_.cell && Selection{stroke_.row, stroke_.column}.covers(*stroke_.cell))
        stroke_.cell.reset();
    return {};
}

Pointed<Selection> Easel::take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                                     const paint::Board* target) {
    const paint::Size size = board.size();
    const Selection keyed = frame.take_keys(cursor_);
    if (picks_ != Picks{} && ui.take(Key::Escape)) picks_ = {};

    const bool dragged = picks_.in_hand && !frame.magnified();
    auto [hovered, clicked, held] =
        frame.draw_dots(picks_.in_hand ? stroke_ : selection(), dragged);
    std::array<std::string, paint::most_paints> names;
    for (int index = 0; ui.scene.mirrored && index < board.palette().size(); ++index)
        names.at(index) = name_of(paint::paint_at(index), board.palette());
    for (const paint::Cell cell : size.cells()) {
        const Interaction state =
            ui.hit_area({"cell", cell.row * size.columns + cell.column},
                        fmt::format("Row {}, column {}", cell.row + 1, cell.column + 1),
                        frame.layout().cell(cell));
        if (ItemState* item = ui.mirror_state()) {
            item->current = cell == cursor_;
            item->detail = names.at(index_of(board[cell]));
            if (target && (*target)[cell] != board[cell])
                item->detail += fmt::format(", should be {}", names.at(index_of((*target)[cell])));
            if (selection().covers(cell)) item->detail += ", selected";
            item->draggable = dragged;
        }
        if (state.reached) {
            cursor_ = cell;
            ui.move_focus(EaselFrame::board_id);
        }
        if (state.held) held.cell = cell;
        if (state.hovered) hovered.cell = cell;
        if (state.clicked) clicked.cell = cell;
    }
    cursor_ = clicked.cell.value_or(
        paint::Cell{clicked.row.value_or(cursor_.row), clicked.column.value_or(cursor_.column)});
    return {hovered, keyed.empty() ? clicked : keyed, held};
}

void Easel::draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                       std::optional<paint::Move> preview, float revealed) {
    if (board != shown_) {
        before_ = shown_.size() == board.size() ? shown_ : board;
        shown_ = board;
        ++changes_;
    }
    const float fade = ui.motion.progress_since_change(imgui_id(EaselFrame::board_id), changes_);
    if (preview && !preview->where.empty() && painted(board, *preview) != board) {
        draw_cells(ui.paint, layout, painted(board, *preview),
                   {ui.settings[symbols_setting], &board, 0.7F});
    } else {
        draw_cells(ui.paint, layout, board,
                   {ui.settings[symbols_setting], &before_, fade, revealed});
    }
}

}  // namespace parlour::ui
