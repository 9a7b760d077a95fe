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

void draw_swipe_arrow(const Painter& paint, const BoardLayout& layout, const Selection& line) {
    if (!line.row && !line.column) return;
    const Rect strip = line.row ? layout.row(*line.row) : layout.column(*line.column);
    const Point along = line.row ? Point{1, 0} : Point{0, 1};
    const Point half =
        Point{strip.width * along.x, strip.height * along.y} * 0.5F - along * (layout.pitch * 0.2F);
    const Point tip = strip.centre() + half;
    const Point barb = Point{along.y, along.x} * (1.5F * unit);
    for (const auto& [ink, width] : {std::pair{black, 8.0F}, {dark_theme.star, 4.0F}}) {
        paint.line({strip.centre() - half, tip}, ink, width);
        paint.line({tip - along * (1.5F * unit) + barb, tip, tip - along * (1.5F * unit) - barb},
                   ink, width);
    }
}

/// On a phone, a finished picture moves to the middle, where its frame has room.
BoardLayout reveal_layout(const Ui& ui, Rect area, const BoardLayout& played, paint::Size size,
                          float revealed) {
    if (revealed == 0 || !ui.compact()) return played;
    const Rect hung = area.inset(2 * unit);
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
    EaselFrame frame{ui, area, board, guides.wells};
    const BoardLayout layout =
        reveal_layout(ui, area, frame.layout(), board.size(), guides.revealed);
    const Pointed<Selection> input =
        playing ? take_input(ui, frame, board, guides.target) : Pointed<Selection>{};
    const Selection picked = follow_swipe(ui, layout.pitch, input);
    selection_.toggle(picked);
    cursor_ = picked.cell.value_or(
        paint::Cell{picked.row.value_or(cursor_.row), picked.column.value_or(cursor_.column)});
    pointed_ = swiped_.empty() ? input.hovered : swiped_;

    const auto wells =
        guides.revealed > 0 ? Pointed<std::optional<paint::Paint>>{} : frame.draw_wells(playing);
    const std::optional<paint::Paint> previewed = wells.hovered ? wells.hovered : guides.preview;
    if (guides.shown_instead) {
        draw_board(ui, layout, *guides.shown_instead, std::nullopt, guides.revealed);
    } else {
        draw_board(ui, layout, board,
                   previewed ? std::optional{paint::Move{*previewed, selection_}} : std::nullopt,
                   guides.revealed);
        if (guides.target && ui.compact() && ui.settings[dots_setting])
            draw_target_dots(ui.paint, layout, board, *guides.target, ui.settings[symbols_setting]);
        if (guides.target && ui.settings[differences_setting])
            highlight_cells(ui.paint, layout, differences(board, *guides.target));
    }
    draw_peeled(ui.paint, layout, guides.peeled);
    if (guides.revealed > 0) draw_picture_frame(ui, layout, guides.revealed);
    outline_selection(ui.paint, layout, guides.outlined, dark_theme.star);
    draw_swipe_arrow(ui.paint, layout, guides.to_swipe);
    outline_selection(ui.paint, layout, pointed_.empty() ? guides.pointed_elsewhere : pointed_,
                      {dark_theme.accent, swiped_.empty() ? 0.45F : 1});
    // The bright accent shows best on paint, in either theme.
    outline_selection(ui.paint, layout, selection_, dark_theme.accent);
    if (playing) frame.draw_cursor(cursor_);
    return wells.clicked ? std::optional{paint::Move{*wells.clicked, selection_}} : std::nullopt;
}

std::optional<std::string> Easel::prompt() const {
    if (selection_.empty()) return std::nullopt;
    return fmt::format("Pick a colour to paint {}.", describe(selection_));
}

Selection Easel::follow_swipe(const Ui& ui, float pitch, const Pointed<Selection>& input) {
    if (input.held.empty()) {
        pressed_at_.reset();
        return swiped_.empty() ? input.clicked : std::exchange(swiped_, {});
    }
    pressed_at_ = pressed_at_.value_or(ui.pointer());
    const Point travel = ui.pointer() - *pressed_at_;
    swiped_ = {};
    if (!ImGui::IsMousePosValid() ||
        std::hypot(travel.x, travel.y) < std::clamp(0.75F * pitch, 1.5F * unit, 4 * unit))
        return {};
    // The line is the one where the swipe began, however the finger drifts.
    const std::optional<paint::Cell>& cell = input.held.cell;
    if (std::abs(travel.x) > std::abs(travel.y)) {
        swiped_.row = cell ? cell->row : input.held.row;
    } else {
        swiped_.column = cell ? cell->column : input.held.column;
    }
    return {};
}

Pointed<Selection> Easel::take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                                     const paint::Board* target) {
    const paint::Size size = board.size();
    const Selection keyed = frame.take_keys(cursor_);
    if (!selection_.empty() && ui.take(Key::Escape)) selection_ = {};

    // A finger moves a magnified board, and swipes on any other.
    const bool dragged = !frame.magnified();
    auto [hovered, clicked, held] = frame.draw_dots(selection_, dragged);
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
