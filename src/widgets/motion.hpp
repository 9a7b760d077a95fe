#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "widgets/geometry.hpp"

namespace parlour::ui {

/// Runs brief animations. They change only what is drawn, never what a click does.
class Motion {
public:
    /// A key identifies an animated value. A rectangle uses four consecutive keys.
    using Key = std::uint32_t;

    void begin_frame(double seconds, bool enabled);

    /// Returns a value that eases towards `target`. If the key was not used in the last frame, the
    /// value starts at the target.
    float glide(Key key, float target);
    Rect glide(Key key, Rect target);

    /// Returns a value that runs from 0 to 1 each time that `version` changes.
    float progress_since_change(Key key, int version);

    double now() const { return now_; }
    bool enabled() const { return enabled_; }
    /// Asks for a frame at that time, even with motion turned off.
    void wake_at(double seconds) { next_frame_ = std::min(seconds, next_frame_.value_or(seconds)); }
    /// Returns when the picture will next change by itself, or nullopt if it is at rest.
    std::optional<double> next_frame() const { return next_frame_; }

    /// Asks for a tick at that time, to update a clock on screen. Unlike `wake_at`, this leaves the
    /// picture counted as at rest.
    void refresh_at(double seconds) { refresh_ = seconds; }
    std::optional<double> refresh() const { return refresh_; }

private:
    struct Track {
        float from = 0;
        float to = 0;
        double started = 0;
        bool used = true;
    };

    Track& track(Key key, float initial);
    float progress(const Track& track);

    std::map<Key, Track> tracks_;
    double now_ = 0;
    bool enabled_ = true;
    std::optional<double> next_frame_;
    std::optional<double> refresh_;
};

}  // namespace parlour::ui
