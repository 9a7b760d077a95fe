#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "widgets/geometry.hpp"

namespace parlour::ui {

/// Brief animation. It changes only what is drawn, never what a click does.
class Motion {
public:
    /// Tells one moving thing from another. A rectangle takes four in a row.
    using Key = std::uint32_t;

    void begin_frame(double seconds, bool enabled);

    /// A value that glides to its target. One that was not asked for last frame starts there.
    float glide(Key key, float target);
    Rect glide(Key key, Rect target);

    /// Runs from 0 to 1 each time the version changes.
    float replay(Key key, int version);

    double now() const { return now_; }
    bool enabled() const { return enabled_; }
    /// Asks for a frame at that time, even with motion turned off.
    void wake_at(double seconds) { next_frame_ = std::min(seconds, next_frame_.value_or(seconds)); }
    /// When the picture will next change by itself, if ever.
    std::optional<double> next_frame() const { return next_frame_; }

    /// For a clock on the screen, which is at rest all the same.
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
