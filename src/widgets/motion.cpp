#include "widgets/motion.hpp"

#include <utility>

#include "widgets/theme.hpp"

namespace parlour::ui {

void Motion::begin_frame(double seconds, bool enabled) {
    now_ = seconds;
    enabled_ = enabled;
    next_frame_.reset();
    refresh_.reset();
    std::erase_if(tracks_, [](const auto& entry) { return !entry.second.used; });
    for (auto& entry : tracks_) entry.second.used = false;
}

Motion::Track& Motion::track(Key key, float initial) {
    auto found = tracks_.find(key);
    if (found == tracks_.end())
        found = tracks_.emplace(key, Track{initial, initial, now_ - 2 * motion_seconds}).first;
    found->second.used = true;
    return found->second;
}

float Motion::progress(const Track& track) {
    const auto left = static_cast<float>(1 - (now_ - track.started) / motion_seconds);
    if (!enabled_ || left <= 0) return 1;
    wake_at(now_);
    return 1 - left * left * left;
}

float Motion::glide(Key key, float target) {
    Track& path = track(key, target);
    if (path.to != target) path = {std::lerp(path.from, path.to, progress(path)), target, now_};
    return std::lerp(path.from, path.to, progress(path));
}

Rect Motion::glide(Key key, Rect target) {
    return {glide(key, target.x), glide(key + 1, target.y), glide(key + 2, target.width),
            glide(key + 3, target.height)};
}

float Motion::progress_since_change(Key key, int version) {
    Track& path = track(key, to_float(version));
    if (std::exchange(path.to, to_float(version)) != to_float(version)) path.started = now_;
    return progress(path);
}

}  // namespace parlour::ui
