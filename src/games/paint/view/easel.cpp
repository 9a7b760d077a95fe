#include "games/paint/view/easel.hpp"

#include <utility>
#include "games/paint/rules/paint_names.hpp"

namespace parlour::ui {
namespace {

using paint::Selection;

/// A folded corner, light on dark so that it shows on any paint.
void mark_cells(const Painter& paint, const BoardLayout& layout,
                const std::vector<paint::Cell>& cells) {
    const float side = std::clamp(layout.pitch * 0.36F, 5.0F, 2.5F * unit);
    for (const paint::Cell cell : cells) {
        const Point tip = layout.cell(cell).at(1, 0) + Point{0, 1};
        paint.shape({tip - Point{side + 2, 0}, tip, tip + Point{0, side + 2}}, white);
        paint.shape({tip - Point{side, 0}, tip, tip + Point{0, side}}, {black, 0.8F});
    }
    paint.note(Role::Area, layout.area, fmt::format("{} marked", cells.size()));
}

}  // namespace

std::optional<paint::Move> Easel::draw(Ui& ui, Rect area, const paint::Board& board, bool playing,
                                       const Guides& guides) {
    EaselFrame frame{ui, area, board};
    const BoardLayout& layout = frame.layout();
    const Selection hovered = playing ? take_input(ui, frame, board, guides.target) : Selection{};
    const auto wells = frame.draw_wells(playing, {.hinted = guides.paint});

    if (guides.shown_instead) {
        draw_board(ui, layout, *guides.shown_instead, std::nullopt);
    } else {
        draw_board(ui, layout, board,
                   wells.hovered || !guides.preview ? wells.hovered : guides.paint);
    }
    if (guides.dots && !guides.shown_instead)
        draw_dots(ui.paint, layout, board, *guides.target, ui.settings[symbols_setting]);
    if (guides.differences_from)
        mark_cells(ui.paint, layout, differences(board, *guides.differences_from));
    outline_selection(ui.paint, layout, guides.lines, dark_theme.star);
    outline_selection(ui.paint, layout, hovered, {dark_theme.accent, 0.45F});
    // The bright accent shows best on paint, in either theme.
    outline_selection(ui.paint, layout, selection_, dark_theme.accent);
    frame.draw_cursor(cursor_);
    if (!wells.clicked) return std::nullopt;
    return paint::Move{*wells.clicked, selection_};
}

std::optional<std::string> Easel::prompt() const {
    if (selection_.empty()) return std::nullopt;
    return fmt::format("Pick a colour to paint {}.", describe(selection_));
}

Selection Easel::take_input(Ui& ui, EaselFrame& frame, const paint::Board& board,
                            const paint::Board* target) {
    const paint::Size size = board.size();
    selection_.toggle(frame.take_keys(cursor_));
    if (!selection_.empty() && ui.take(Key::Escape)) selection_ = {};
    auto [hovered, clicked] = frame.draw_dots(selection_);
    std::array<std::string, paint::most_paints> names;
    for (int index = 0; ui.scene.mirrored && index < board.palette().size(); ++index)
        names.at(index) = name_of(paint::paint_at(index), board.palette());
    for (const paint::Cell cell : size.cells()) {
        const Interaction state =
            ui.hit_area({"cell", cell.row * size.columns + cell.column},
                        fmt::format("Row {}, column {}", cell.row + 1, cell.column + 1),
                        frame.layout().cell(cell));
        if (ItemState* told = ui.mirrored()) {
            told->current = cell == cursor_;
            told->detail = names.at(index_of(board[cell]));
            if (target && (*target)[cell] != board[cell])
                told->detail += fmt::format(", should be {}", names.at(index_of((*target)[cell])));
            if (selection_.covers(cell)) told->detail += ", selected";
        }
        if (state.reached) {
            cursor_ = cell;
            ui.move_focus(EaselFrame::board_id);
        }
        if (state.hovered) hovered.cell = cell;
        if (state.clicked) clicked.cell = cell;
    }
    selection_.toggle(clicked);
    cursor_ = clicked.cell.value_or(
        paint::Cell{clicked.row.value_or(cursor_.row), clicked.column.value_or(cursor_.column)});
    return hovered;
}

void Easel::draw_board(Ui& ui, const BoardLayout& layout, const paint::Board& board,
                       std::optional<paint::Paint> preview) {
    if (board != shown_) {
        before_ = shown_.size() == board.size() ? shown_ : board;
        shown_ = board;
        ++changes_;
    }
    const float fade = ui.motion.replay(imgui_id(EaselFrame::board_id), changes_);
    if (preview && !selection_.empty()) {
        draw_cells(ui.paint, layout, painted(board, {*preview, selection_}),
                   {ui.settings[symbols_setting], &board, 0.7F});
    } else {
        draw_cells(ui.paint, layout, board, {ui.settings[symbols_setting], &before_, fade});
    }
}

}  // namespace parlour::ui
