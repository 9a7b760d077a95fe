#include "games/replay.hpp"
#include "ui/paint/painting.hpp"
#include "ui/paint/parts.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

class FreeActivity final : public Painting {
public:
    std::string subtitle() const override { return "Free colouring"; }
    std::vector<Score> scores() const override {
        return {{"Moves", std::to_string(game.moves().size())}};
    }
    std::vector<Action> actions() override { return history_actions(); }
    Help help() const override { return help_with("There is no target: paint whatever you like."); }
    void draw_board(Ui& ui, Rect area) override { paint_on(ui, area); }
    void draw_side(Ui& ui, Rect& column) override { draw_moves(ui, column, nullptr); }

    std::optional<SavedGame> save() const override { return write_down(game, origin()); }

private:
    bool restore(const SavedGame& saved) override {
        auto replayed = replay<paint::Rules>(saved);
        if (!replayed || replayed->puzzle().target) return false;
        game = std::move(*replayed);
        start_afresh();
        return true;
    }
    Message status() const override {
        return selection_status().value_or(
            Message{"Paint what you like: select a row, a column or a cell, then pick a colour."});
    }
};

void draw_emblem(const Painter& paint, Rect square) {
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
    panel.draw_emblem = draw_emblem;
    panel.add("Match", make_match_activity(services));
    panel.add("Free colouring", std::make_unique<FreeActivity>());
}

}  // namespace parlour::ui
