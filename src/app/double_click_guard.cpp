#include "app/double_click_guard.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

namespace parlour::ui {
namespace {

/// A finger's two taps land up to this far apart.
constexpr float pair_points = 20;

/// Returns the topmost control at the place, or null.
const Scene::Item* control_at(Point place, std::span<const Scene::Item> items) {
    for (const Scene::Item& item : std::views::reverse(items)) {
        if (item.is_control() && item.pixels.contains(place)) return &item;
    }
    return nullptr;
}

}  // namespace

bool DoubleClickGuard::lands_on_something_new(double seconds, const Screen& screen) const {
    if (!last_ || seconds - last_->seconds >= platform::double_press_seconds ||
        std::hypot(pointer_.x - last_->place.x, pointer_.y - last_->place.y) >
            pair_points * screen.pixels_per_point)
        return false;
    if (last_->screen != screen.number) return true;
    const Scene::Item* before = control_at(pointer_, last_->controls);
    const Scene::Item* now = control_at(pointer_, screen.scene.items);
    return now && (!before || before->name != now->name || before->id != now->id);
}

bool DoubleClickGuard::lets_through(const platform::Event& event, double seconds,
                                    const Screen& screen) {
    if (const auto* move = std::get_if<platform::PointerMove>(&event))
        pointer_ = {move->x, move->y};
    if (std::holds_alternative<platform::KeyPress>(event)) last_.reset();
    const auto* button = std::get_if<platform::PointerButton>(&event);
    if (!button) return true;
    if (button->down) {
        dropping_ = lands_on_something_new(seconds, screen);
    } else if (!dropping_) {
        last_ = Click{pointer_, seconds, screen.number};
        const float reach = pair_points * screen.pixels_per_point;
        std::ranges::copy_if(
            screen.scene.items, std::back_inserter(last_->controls), [&](const Scene::Item& item) {
                return item.is_control() && item.pixels.inset(-reach).contains(pointer_);
            });
    }
    return !dropping_;
}

}  // namespace parlour::ui
