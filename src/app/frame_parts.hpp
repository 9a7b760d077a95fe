#pragma once

#include "view/panel.hpp"

namespace parlour::ui {

/// Draws the parts that every layout of a game's frame shares. An instance lasts for one frame of
/// drawing.
class FrameParts {
public:
    FrameParts(Ui& ui, const Services& services, const GameModule& game, const Panel& panel)
        : ui_(ui), services_(services), game_(game), panel_(panel), activity_(panel.front()) {}

protected:
    /// Draws the scores on the right of `header`, and cuts their space from it.
    void draw_scores(Rect& header, TextSize size, float gap) const;
    float message_height(float width) const;
    void draw_message(Rect box) const;
    void draw_board_area(Rect area) const;
    bool is_playing_set() const;
    /// Draws the mode switch, and the buttons that lead to the set and to the game's ladder.
    void draw_modes() const;
    void draw_stars_and_detail(const ResultCard& result) const;
    void draw_action(const Action& action, Extent size);
    /// Returns an action that reopens the unfinished game that a new game replaced. Returns nullopt
    /// once the new game has a move.
    std::optional<Action> previous_game_action() const;

    /// Call `take_keys` and `run_chosen_action` last: a focused control has first claim on a key
    /// such as Enter, and an action may leave the activity with nothing to draw.
    void take_keys();
    /// Returns true if an action was chosen.
    bool run_chosen_action() const;

    // NOLINTBEGIN(readability-identifier-naming): they are private to each layout.
    Ui& ui_;
    const Services& services_;
    const GameModule& game_;
    const Panel& panel_;
    Activity& activity_;
    // NOLINTEND(readability-identifier-naming)

private:
    const GameRecord* previous_game() const;

    std::function<void()> chosen_action_;
};

}  // namespace parlour::ui
