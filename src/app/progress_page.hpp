#pragma once

#include "engine/game_list.hpp"
#include "saves/store_client.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Shows the results of one game and mode at a time, with a list of its past games.
class ProgressPage {
public:
    struct Events {
        std::optional<GameRecord> open;
        bool erase = false;
    };

    ProgressPage(const GameList& games, saves::StoreClient& store) : games_(games), store_(store) {}

    const GameModule& game() const { return games_[game_]; }
    /// `remark` is the `Panel::progress_remark` of `game()`.
    Events draw(Ui& ui, Rect area, FrameSizes sizes, std::string_view remark);
    /// Makes the next `draw` query the store again.
    void refresh() { stale_ = true; }

private:
    struct Mode {
        const Kind* kind = nullptr;
        ResultMode mode;
    };

    std::vector<Mode> modes() const;
    saves::Summary summary_of(const Mode& mode) const;
    void ask_for_report();
    void draw_choices(Ui& ui);
    void draw_results(Ui& ui, const Mode& shown, std::string_view remark) const;
    Events draw_games(Ui& ui);

    const GameList& games_;
    saves::StoreClient& store_;
    int game_ = 0;
    int mode_ = 0;
    bool mode_chosen_ = false;
    std::int64_t games_skipped_ = 0;
    bool stale_ = true;
    saves::Report report_;
    platform::Job reporting_;
};

}  // namespace parlour::ui
