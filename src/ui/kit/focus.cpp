#include "ui/kit/focus.hpp"

#include <algorithm>
#include <utility>

namespace parlour::ui {

void Focus::begin_frame() {
    arrived_ = std::exchange(arriving_, false);
    // A control that has gone from the screen cannot keep the keyboard.
    if (!arrived_ && std::ranges::find(stops_, name_) == stops_.end()) clear();
    stops_.clear();
}

void Focus::move_to(std::string_view name, By by) {
    arriving_ = by == By::Keyboard;
    name_ = name;
    by_ = by;
}

void Focus::navigate(platform::KeyPress press) {
    using platform::Key;
    const bool back =
        press.key == Key::Left || press.key == Key::Up || (press.key == Key::Tab && press.shift);
    const bool on = press.key == Key::Right || press.key == Key::Down || press.key == Key::Tab;
    if (press.key == Key::Escape) clear();
    if (stops_.empty() || press.control || !(back || on)) return;

    const auto count = std::ssize(stops_);
    // An arrow starts on the board, which is drawn first, not beside whatever was clicked last.
    if (!visible() && press.key != Key::Tab) return move_to(stops_.front(), By::Keyboard);
    auto index = std::ranges::find(stops_, name_) - stops_.begin();
    if (index == count) index = back ? 0 : count - 1;
    move_to(stops_[(index + (back ? count - 1 : 1)) % count], By::Keyboard);
}

}  // namespace parlour::ui
