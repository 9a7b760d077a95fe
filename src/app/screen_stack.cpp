#include "app/screen_stack.hpp"

namespace parlour::ui {

void ScreenStack::keep_first(std::size_t count) {
    for (; entries_.size() > count; ++changes_) {
        removed_.push_back(std::move(entries_.back().layer));
        entries_.pop_back();
    }
}

void ScreenStack::uncover_screen() {
    while (entries_.back().layer.get() != &screen()) pop();
}

void ScreenStack::start_from(std::shared_ptr<Page> place) {
    keep_first(0);
    entries_.push_back({std::move(place)});
}

void ScreenStack::push(std::shared_ptr<Layer> layer, const GameModule* game) {
    remove(topmost<Dialog>());
    if (dynamic_cast<Screen*>(layer.get())) uncover_screen();
    entries_.push_back({std::move(layer), game ? game : this->game()});
    ++changes_;
}

void ScreenStack::remove(const Layer* layer) {
    const auto found =
        std::ranges::find(entries_, layer, [](const Entry& entry) { return entry.layer.get(); });
    keep_first(std::max<std::size_t>(found - entries_.begin(), 1));
}

void ScreenStack::remove_activities() {
    while (const Activity* activity = topmost<Activity>()) remove(activity);
}

void ScreenStack::swap_view(std::shared_ptr<PlayView> view) {
    uncover_screen();
    removed_.push_back(std::exchange(entries_.back().layer, std::move(view)));
}

}  // namespace parlour::ui
