#pragma once

#include <cmath>
#include <optional>

#include "platform/input.hpp"

namespace parlour::ui {

/// Drops the second click of a pair whose first changed the screen, which would otherwise press
/// whatever has appeared under the pointer.
class DoubleClickGuard {
public:
    /// Returns false if the event should be dropped. `screen` is any number that changes when the
    /// screen does.
    bool lets_through(const platform::Event& event, double seconds, int screen) {
        constexpr double pair_seconds = 0.4;
        constexpr float pair_pixels = 4;
        if (const auto* move = std::get_if<platform::PointerMove>(&event)) pointer_ = *move;
        if (std::holds_alternative<platform::KeyPress>(event)) last_.reset();
        const auto* button = std::get_if<platform::PointerButton>(&event);
        if (!button) return true;
        if (button->down) {
            dropping_ =
                last_ && last_->screen != screen && seconds - last_->seconds < pair_seconds &&
                std::hypot(pointer_.x - last_->place.x, pointer_.y - last_->place.y) <= pair_pixels;
        } else if (!dropping_) {
            last_ = Click{pointer_, seconds, screen};
        }
        return !dropping_;
    }

private:
    struct Click {
        platform::PointerMove place;
        double seconds = 0;
        int screen = 0;
    };

    platform::PointerMove pointer_;
    std::optional<Click> last_;
    bool dropping_ = false;
};

}  // namespace parlour::ui
