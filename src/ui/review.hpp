#pragma once

#include "ui/activity.hpp"
#include "ui/kit/playback.hpp"

namespace parlour::ui {

/// A review or a step-through: an activity with a timeline under it, which opens over a game and
/// goes back to it.
class Review : public Activity {
public:
    std::vector<Action> actions() override { return {back_action()}; }
    Help help() const override {
        return {{"Step through with the arrows, or press play.", "Drag along the timeline to jump.",
                 "A marker on the timeline flags a mistake."},
                {{"Left, Right", "Step back, step forward"},
                 {"Home, End", "Go to the start, or the end"},
                 {"Space", "Play or pause"},
                 {"Esc", "Go back"}}};
    }

    void draw_board(Ui& ui, Rect area) final {
        playback_.draw(ui, area.cut_bottom(Playback::height, 1.5F * unit), last_step(),
                       flagged_steps());
        draw_step(ui, area);
    }

protected:
    virtual int last_step() const = 0;
    /// Whether a step, from 1 to the last, was a mistake.
    virtual bool is_mistake(int /*step*/) const { return false; }
    virtual void draw_step(Ui& ui, Rect area) = 0;

    int step() const { return std::clamp(playback_.position(), 0, last_step()); }
    void seek(int step) { playback_.seek(step); }

    std::vector<int> flagged_steps() const {
        std::vector<int> flagged;
        for (int number = 1, last = last_step(); number <= last; ++number) {
            if (is_mistake(number)) flagged.push_back(number);
        }
        return flagged;
    }

    /// Makes a row of the side column go to a step when clicked, and lights it while that is shown.
    void step_row(Ui& ui, Rect row, int to_step) {
        const Interaction state = ui.touch(fmt::format("Step {}", to_step), row);
        if (state.clicked) seek(to_step);
        if (to_step == step() || state.hovered)
            ui.paint.fill(row.inset(-unit / 2, 0), ui.theme.control, corner / 2);
    }

private:
    Playback playback_;
};

}  // namespace parlour::ui
