#include "ui/kit/motion.hpp"

#include <utility>

#include "ui/kit/theme.hpp"

namespace parlour::ui {

void Motion::begin_frame(double seconds, bool enabled) {
    now_ = seconds;
    enabled_ = enabled;
    next_frame_.reset();
    std::erase_if(tracks_, [](const auto& entry) { return !entry.second.used; });
    for (auto& entry : tracks_) entry.second.used = false;
}

Motion::Track& Motion::track(std::string_view name, float initial) {
    auto found = tracks_.find(name);
    if (found == tracks_.end())
        found = tracks_.emplace(name, Track{initial, initial, now_ - 2 * motion_seconds}).first;
    found->second.used = true;
    return found->second;
}

float Motion::progress(const Track& track) {
    const auto left = static_cast<float>(1 - (now_ - track.started) / motion_seconds);
    if (!enabled_ || left <= 0) return 1;
    wake_at(now_);
    return 1 - left * left * left;
}

float Motion::glide(std::string_view name, float target) {
    Track& path = track(name, target);
    if (path.to != target) path = {std::lerp(path.from, path.to, progress(path)), target, now_};
    return std::lerp(path.from, path.to, progress(path));
}

Rect Motion::glide(std::string_view name, Rect target) {
    const std::string prefix{name};
    return {glide(prefix + " x", target.x), glide(prefix + " y", target.y),
            glide(prefix + " width", target.width), glide(prefix + " height", target.height)};
}

float Motion::replay(std::string_view name, int version) {
    Track& path = track(name, real(version));
    if (std::exchange(path.to, real(version)) != real(version)) path.started = now_;
    return progress(path);
}

}  // namespace parlour::ui
