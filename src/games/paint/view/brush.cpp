#include "games/paint/view/brush.hpp"

namespace parlour::ui {
namespace {

using paint::Board;
using paint::Cell;

Cell cell_under(const BoardLayout& layout, Point point) {
    // A drag goes on outside the board, but not without bound.
    const auto index = [&](float offset) {
        return static_cast<int>(std::clamp(std::floor(offset / layout.pitch), -100.0F, 100.0F));
    };
    return {index(point.y - layout.area.y), index(point.x - layout.area.x)};
}

std::vector<Cell> cells_in(const paint::Selection& selection, paint::Size size) {
    std::vector<Cell> cells = size.cells();
    std::erase_if(cells, [&](Cell cell) { return !selection.covers(cell); });
    return cells;
}

void draw_symmetry_axes(const Painter& paint, Rect board, paint::Symmetry symmetry) {
    const auto draw = [&](Point from, Point to) {
        paint.line({from, to}, black, 4);
        paint.line({from, to}, dark_theme.accent, 2);
    };
    if (symmetry == paint::Symmetry::Across || symmetry == paint::Symmetry::Both)
        draw(board.at(0.5F, 0), board.at(0.5F, 1));
    if (symmetry == paint::Symmetry::Down || symmetry == paint::Symmetry::Both)
        draw(board.at(0, 0.5F), board.at(1, 0.5F));
}

}  // namespace

std::optional<Board> Brush::draw(Ui& ui, Rect area, const Board& board, Reach reach,
                                 paint::Symmetry symmetry) {
    const paint::Size size = board.size();
    chosen_ = chosen(board.palette());
    const auto laid_on = [&](Board under, std::vector<Cell> cells, bool spreads) {
        std::erase_if(cells, [&](Cell cell) { return !size.contains(cell); });
        for (const Cell cell : with_reflections(cells, size, symmetry)) {
            if (under[cell] == chosen_) continue;
            for (const Cell reached : spreads ? patch_around(under, cell) : std::vector{cell})
                under[reached] = chosen_;
        }
        return under;
    };
    const auto with = [&](const paint::Selection& where) {
        return laid_on(board, cells_in(where, size), reach == Reach::Patch && where.cell);
    };

    EaselFrame frame{ui, area, board, all_paints(board.palette())};
    const BoardLayout& layout = frame.layout();
    const paint::Selection keyed = frame.take_keys(cursor_);
    auto [hovered, clicked, held] = frame.draw_dots({});
    const Interaction canvas = ui.hit_area("drawing", "Drawing", layout.area);
    if (ItemState* item = ui.mirror_state()) item->draggable = true;
    const Cell pointed = cell_under(layout, ui.pointer());
    chosen_ = frame.draw_wells(true, chosen_).clicked.value_or(chosen_);

    if (reach == Reach::Eyedropper) {
        const std::optional<Cell> over =
            canvas.hovered && size.contains(pointed) ? std::optional{pointed} : std::nullopt;
        if (const auto picked = canvas.clicked ? over : keyed.cell) {
            chosen_ = board[*picked];
            eyedropper_used_ = true;
        }
        draw_cells(ui.paint, layout, board, {ui.settings[symbols_setting]});
        outline_selection(ui.paint, layout, {.cell = over}, dark_theme.accent);
        frame.draw_cursor(cursor_);
        return std::nullopt;
    }

    std::optional<Board> finished;
    if (draft_ && draft_->cleared() != board.cleared()) draft_.reset();
    // A second finger ends the first one's stroke by taking the pointer away, and moves the board.
    if (canvas.held && !ImGui::IsMousePosValid()) {
        draft_.reset();
    } else if (canvas.held) {
        draft_ =
            laid_on(draft_.value_or(board), line_between(draft_ ? last_touched_ : pointed, pointed),
                    reach == Reach::Patch);
        last_touched_ = pointed;
    } else if (draft_) {
        finished = std::exchange(draft_, std::nullopt);
    } else if (!keyed.empty() || !clicked.empty()) {
        finished = with(keyed.empty() ? clicked : keyed);
    }

    if (canvas.hovered && size.contains(pointed)) hovered.cell = pointed;
    if (draft_ || finished) {
        draw_cells(ui.paint, layout, draft_ ? *draft_ : *finished, {ui.settings[symbols_setting]});
    } else {
        draw_cells(ui.paint, layout, with(hovered), {ui.settings[symbols_setting], &board, 0.45F});
    }
    draw_symmetry_axes(ui.paint, layout.area, symmetry);
    frame.draw_cursor(cursor_);
    return finished;
}

}  // namespace parlour::ui
