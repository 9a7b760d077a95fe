#pragma once

#include "view/panel.hpp"

namespace parlour::ui {

/// What every layout of a game's frame is made from. It lasts for one frame of drawing.
class FrameParts {
public:
    FrameParts(Ui& ui, const Services& services, const GameModule& game, const Panel& panel)
        : ui_(ui), services_(services), game_(game), panel_(panel), activity_(panel.front()) {}

protected:
    /// Takes the scores off the right of the header.
    void draw_scores(Rect& header, TextSize size, float gap) const;
    float message_height(float width) const;
    void draw_message(Rect box) const;
    void draw_board_area(Rect area) const;
    bool is_playing_set() const;
    /// The switch between them, and the way to the game's ladder.
    void draw_modes() const;
    void draw_stars_and_detail(const ResultCard& result) const;
    void draw_action(const Action& action, Extent size);
    /// The way back to the unfinished game that a new one has replaced, until that has a move.
    std::optional<Action> previous_game_action() const;

    /// Call it last: a focused control has first claim on a key such as Enter, and an action may
    /// leave the activity with nothing to draw.
    void take_keys();
    /// True if an action was chosen.
    bool run_chosen_action() const;

    // NOLINTBEGIN(readability-identifier-naming): they are private to each layout.
    Ui& ui_;
    const Services& services_;
    const GameModule& game_;
    const Panel& panel_;
    Activity& activity_;
    // NOLINTEND(readability-identifier-naming)

private:
    const SavedGame* previous_game() const;

    std::function<void()> chosen_action_;
};

}  // namespace parlour::ui
