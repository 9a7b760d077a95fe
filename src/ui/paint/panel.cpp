#include "base/text.hpp"
#include "ui/paint/easel.hpp"
#include "ui/panels.hpp"

namespace parlour::ui {
namespace {

using PaintGame = Session<paint::Rules>;

enum class Mode { Match, Free };

class PaintActivity final : public Activity {
public:
    PaintActivity(const Launch& launch, Mode mode)
        : random_(launch.random_for(GameId::Paint)), mode_(mode) {
        if (mode == Mode::Match) start(launch.picture ? *launch.picture : random_.pick(targets_));
    }

    void new_game() override {
        if (mode_ == Mode::Free) {
            game_.rewind();
        } else {
            std::vector<picture::Picture> others = targets_;
            std::erase_if(others,
                          [&](const auto& other) { return other.board == game_.puzzle().target; });
            start(random_.pick(others.empty() ? targets_ : others));
        }
        start_afresh();
    }

    std::string subtitle() const override { return mode_ == Mode::Free ? "Free colouring" : name_; }
    std::vector<Score> scores() const override {
        return {{"Moves", std::to_string(game_.moves().size())}};
    }

    std::vector<Action> actions() override {
        const auto restart = [this] {
            game_.rewind();
            start_afresh();
        };
        return {new_game_action(),
                undo_action(game_),
                redo_action(game_),
                {"Restart", restart, Action::Side::Right,
                 game_.can_undo() ? Look::Plain : Look::Disabled}};
    }

    std::optional<ResultCard> result() const override {
        if (game_.playing()) return std::nullopt;
        return ResultCard{
            Outcome::Won, "Perfect match!",
            fmt::format("You painted it in {}.", count_of(std::ssize(game_.moves()), "move"))};
    }

    Help help() const override {
        return {{mode_ == Mode::Free ? "There is no target: paint whatever you like."
                                     : "Copy the target in as few moves as you can.",
                 "Select up to one row, one column and one cell.",
                 "Click a colour to paint them all, as one move."},
                {{"Arrows, Space", "Move the cursor; select its cell"},
                 {"R, C", "Select the cursor's row, or its column"},
                 {"1 … 7", "Paint with that colour"},
                 {"Esc", "Clear the selection"},
                 {"Ctrl+Z, Ctrl+Y", "Undo, redo"}}};
    }

    void draw_board(Ui& ui, Rect area) override {
        if (!game_.playing()) easel_.clear_selection();
        const paint::Selection before = easel_.selection();
        const std::optional<paint::Move> move =
            easel_.draw(ui, area, game_.state(), game_.playing());
        if (easel_.selection() != before) clear_notice();
        if (move && accepted(game_.play(*move))) easel_.clear_selection();
    }

    void draw_side(Ui& ui, Rect& column) override {
        if (const auto& target = game_.puzzle().target) {
            heading(ui, column, "Target");
            Rect room{column.x, column.y, column.width,
                      std::clamp(column.height - 10 * unit, 26 * unit, 47 * unit)};
            room.cut_left(number_margin);
            room.cut_top(number_margin);
            BoardLayout layout = BoardLayout::fit(ui.paint, room, target->size());
            column.cut_top(number_margin);
            layout.area.y = column.cut_top(layout.area.height, 2 * unit).y;
            ui.paint.note(Scene::Kind::Area, layout.area, "Target");
            number_lines(ui, layout, target->size());
            draw_cells(ui.paint, layout, *target, {ui.settings.symbols});
        }
        draw_moves(ui, column);
    }

private:
    void start(const picture::Picture& picture) {
        name_ = picture.name;
        game_ = PaintGame{{picture.board.size(), picture.board}};
    }

    void start_afresh() {
        easel_.clear_selection();
        clear_notice();
    }

    Message status() const override {
        if (!game_.playing()) {
            return {fmt::format("Congratulations! A perfect match in {}.",
                                count_of(std::ssize(game_.moves()), "move")),
                    Tone::Good};
        }
        if (!easel_.selection().empty())
            return {fmt::format("Pick a colour to paint {}.", describe(easel_.selection()))};
        if (mode_ == Mode::Free)
            return {"Paint what you like: select a row, a column or a cell, then pick a colour."};
        if (game_.moves().empty())
            return {
                "Copy the target: select a row, a column and a cell, or any of them, then pick a "
                "colour."};
        const auto left = differences(game_.state(), *game_.puzzle().target);
        return {fmt::format("{} from the target.",
                            count_of(std::ssize(left), "cell differs", "cells differ"))};
    }

    void draw_moves(Ui& ui, Rect& column) const {
        heading(ui, column, "Your moves");
        const auto moves = game_.moves();
        if (moves.empty()) remark(ui, column, "None yet.");
        for (std::size_t number = moves.size(); number > 0; --number) {
            const paint::Move& move = moves[number - 1];
            const TextStyle style{ui.theme.text, TextSize::Small};
            const std::string text = describe(move.where);
            Rect row = column.cut_top(
                ui.paint.paragraph_height(text, column.width - 7 * unit, style), unit / 2);
            ui.paint.paragraph(row.cut_left(3.5F * unit), std::to_string(number),
                               {ui.theme.muted, TextSize::Small});
            const Rect swatch = row.cut_left(2 * unit, 1.5F * unit).cut_top(2 * unit).moved({0, 1});
            draw_cells(ui.paint, {swatch, swatch.width}, paint::Board{{1, 1}, move.paint},
                       {ui.settings.symbols});
            ui.paint.paragraph(row, text, style);
        }
    }

    Random random_;
    std::vector<picture::Picture> targets_ = picture::built_in_targets();
    Mode mode_;
    std::string name_;
    PaintGame game_{paint::Puzzle{}};
    Easel easel_;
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

Panel make_paint_panel(const Launch& launch, platform::Background& /*background*/) {
    Panel panel{draw_emblem};
    panel.add("Match", std::make_unique<PaintActivity>(launch, Mode::Match));
    panel.add("Free colouring", std::make_unique<PaintActivity>(launch, Mode::Free));
    return panel;
}

}  // namespace parlour::ui
