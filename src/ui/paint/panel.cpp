#include "ui/paint/parts.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

void draw_paint_emblem(const Painter& paint, Rect square) {
    using enum paint::Paint;
    paint::Board board{{4, 4}};
    board = painted(board, {Yellow, {.row = 2, .column = 3}});
    board = painted(board, {Blue, {.column = 1}});
    board = painted(board, {Red, {.row = 1}});
    for (const paint::Cell cell : board.size().cells()) {
        const float gap = std::max(1.0F, square.width / 40);
        paint.fill(square.row(cell.row, 4, gap).column(cell.column, 4, gap),
                   board[cell] == White ? rgb(0xE4E4E4) : info_of(board[cell]).colour,
                   square.width / 30);
    }
}

}  // namespace

void make_paint_panel(Panel& panel, const Services& services) {
    panel.draw_emblem = draw_paint_emblem;
    panel.add("Match", make_match_activity(services));
    panel.add("Studio", make_studio(services));
}

}  // namespace parlour::ui
