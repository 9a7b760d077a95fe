#pragma once

#include "ui/keeper.hpp"
#include "ui/kit/ui.hpp"

namespace parlour::ui {

/// Results for one game and mode at a time, and the list of its past games.
class ProgressPage {
public:
    struct Events {
        std::optional<SavedGame> open;
        bool erase = false;
    };

    Events draw(Ui& ui, Rect area, Keeper& keeper, bool roomy);
    /// Asks the store again the next time it is drawn.
    void refresh() { stale_ = true; }

private:
    void show_busiest_mode();
    void draw_choices(Ui& ui, Rect& page);
    Events draw_games(Ui& ui, Rect& column);

    GameId game_ = GameId::Paint;
    int mode_ = 0;
    bool mode_chosen_ = false;
    std::int64_t skipped_ = 0;
    bool stale_ = true;
    Keeper::Report report_;
};

}  // namespace parlour::ui
