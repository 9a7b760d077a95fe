#pragma once

#include "games/ball/view/shelf.hpp"
#include "view/game_view.hpp"

namespace parlour::ui {

/// This is the base of both ways to play: for the fewest guesses, and for the least money.
class ShelfView : public GameView<ball::Rules> {
public:
    using GameView::GameView;

    void draw_board(Ui& ui, Rect area) final;

protected:
    /// Runs when the player opens the box that has the ball.
    virtual void on_found() {}

    /// Makes the Hint action, which names a box and gives the reason.
    Action hint_about_box(std::function<std::pair<int, std::string>()> advise);
    static std::vector<KeyHelp> keys();
    /// Says which way to go from the last guess.
    std::string direction() const;
    bool wraps() const { return shelf_.wraps(); }
    void draw_history(Ui& ui) const;

private:
    void on_open() final { shelf_ = {}; }
    void draw_position(Ui& ui, Rect area, const BallGame& shown, int made) const final;

    Shelf shelf_;
};

}  // namespace parlour::ui
