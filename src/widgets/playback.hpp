#pragma once

#include <vector>

#include "widgets/ui.hpp"

namespace parlour::ui {

/// The control of every review and step-through: play, pause, step both ways and scrub.
class Playback {
public:
    static constexpr float height = control_height;

    /// Positions run from 0 to `last`. The flagged ones are marked on the track.
    void draw(Ui& ui, Rect bar, int last, const std::vector<int>& flagged = {});

    int position() const { return position_; }
    /// Also pauses.
    void seek(int position) {
        position_ = position;
        next_step_at_.reset();
    }

private:
    void take_keys(Ui& ui, int last);
    void toggle_playing(const Ui& ui, int last);
    void draw_track(Ui& ui, Rect area, int last, const std::vector<int>& flagged) const;

    int position_ = 0;
    std::optional<double> next_step_at_;  ///< Set while it plays.
};

}  // namespace parlour::ui
