#pragma once

#include <vector>

#include "widgets/ui.hpp"

namespace parlour::ui {

/// Every review and step-through uses this bar to play, pause, step either way and scrub.
class Playback {
public:
    static constexpr float height = control_height;

    /// Positions run from 0 to `last`. Each position in `flagged` gets a triangle above the track.
    void draw(Ui& ui, Rect bar, int last, const std::vector<int>& flagged = {});

    int position() const { return position_; }
    /// Moves to the position, and pauses.
    void seek(int position) {
        position_ = position;
        next_step_at_.reset();
    }

    /// Makes the first step in the next frame, and plays on.
    void play_from_start() {
        position_ = 0;
        next_step_at_ = 0;
    }

private:
    void take_keys(Ui& ui, int last);
    void toggle_playing(const Ui& ui, int last);
    void draw_track(Ui& ui, Rect area, int last, const std::vector<int>& flagged) const;

    int position_ = 0;
    std::optional<double> next_step_at_;  ///< This is nullopt while paused.
};

}  // namespace parlour::ui
