#include "widgets/focus.hpp"

#include <algorithm>
#include <utility>

namespace parlour::ui {

void Focus::begin_frame() {
    arrived_ = std::exchange(arriving_, false);
    // A control that has gone from the screen cannot keep the keyboard.
    if (!arrived_ && !is_on_a_stop()) clear();
    clear_stops();
}

void Focus::move_to(ImGuiID id, By by) {
    arriving_ = by == By::Keyboard;
    id_ = id;
    by_ = by;
}

const Focus::Stop* Focus::nearest_in_column(const Stop& from, bool above) const {
    const Stop* nearest = nullptr;
    float least = INFINITY;
    for (const Stop& stop : stops_) {
        const float gap = above ? from.place.y - stop.place.centre().y
                                : stop.place.centre().y - from.place.bottom();
        const bool in_line =
            stop.place.x + 1 < from.place.right() && from.place.x + 1 < stop.place.right();
        const float distance = gap + std::abs(stop.place.centre().x - from.place.centre().x) / 100;
        if (gap <= 0 || !in_line || distance >= least) continue;
        nearest = &stop;
        least = distance;
    }
    return nearest;
}

void Focus::navigate(platform::KeyPress press) {
    using platform::Key;
    const bool back =
        press.key == Key::Left || press.key == Key::Up || (press.key == Key::Tab && press.shift);
    const bool forward = press.key == Key::Right || press.key == Key::Down || press.key == Key::Tab;
    if (press.key == Key::Escape) clear();
    if (stops_.empty() || press.control || !(back || forward)) return;

    const auto count = std::ssize(stops_);
    // An arrow starts on the board, which is drawn first, not beside whatever was clicked last.
    if (!visible() && press.key != Key::Tab) return move_to(stops_.front().id, By::Keyboard);
    auto index = std::ranges::find(stops_, id_, &Stop::id) - stops_.begin();
    if (index < count && (press.key == Key::Up || press.key == Key::Down)) {
        if (const Stop* next = nearest_in_column(stops_[index], back))
            return move_to(next->id, By::Keyboard);
    }
    if (index == count) index = back ? 0 : count - 1;
    move_to(stops_[(index + (back ? count - 1 : 1)) % count].id, By::Keyboard);
}

}  // namespace parlour::ui
