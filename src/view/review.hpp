#pragma once

#include "view/screen.hpp"
#include "widgets/playback.hpp"

namespace parlour::ui {

/// This is the base of reviews and step-throughs. Each lies over a game, and has a timeline
/// under its board.
class Review : public Activity {
public:
    using Activity::Activity;

    std::vector<Action> actions() override {
        return {{"done", "Done", [this] { close(); }, Shown::First}};
    }
    Help help() const override {
        return {{"Step through with the arrows, or press play.", "Drag along the timeline to jump.",
                 "A marker on the timeline flags a mistake."},
                {{"Left, Right", "Step back, step forward"},
                 {"Page Up, Page Down", "The same, as a clicker sends them"},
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
    /// Steps are numbered from 1 to `last_step()`.
    virtual bool is_mistake(int /*step*/) const { return false; }
    virtual void draw_step(Ui& ui, Rect area) = 0;

    int step() const { return std::clamp(playback_.position(), 0, last_step()); }
    void seek(int step) { playback_.seek(step); }
    void play_from_start() { playback_.play_from_start(); }

    std::vector<int> flagged_steps() const {
        std::vector<int> flagged;
        for (int number = 1, last = last_step(); number <= last; ++number) {
            if (is_mistake(number)) flagged.push_back(number);
        }
        return flagged;
    }

    /// Makes the next row of the side column a link to a step, and highlights the row while that
    /// step is shown. The caller then draws the row's contents.
    void step_row(Ui& ui, float height, int to_step) {
        const Rect row = ui.room().cut_top(height);
        // The row is too short to tap, so a compact layout leaves seeking to the timeline.
        if (ui.compact())
            return ui.paint.fill(row.inset(-unit / 2, 0),
                                 {ui.theme.control, to_step == step() ? 1.0F : 0.0F}, corner / 2);
        const ImVec2 cursor = ImGui::GetCursorScreenPos();
        const TileStyle style{{ui.theme.control, to_step == step() ? 1.0F : 0.0F},
                              corner / 2,
                              Keys::None,
                              to_step == step()};
        if (tile(ui, {"step", to_step}, fmt::format("Step {}", to_step),
                 ui.at(row.inset(-unit / 2, 0)), style)
                .clicked)
            seek(to_step);
        ImGui::SetCursorScreenPos(cursor);
    }

private:
    Playback playback_;
};

}  // namespace parlour::ui
