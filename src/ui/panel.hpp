#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "ui/activity.hpp"

namespace parlour::ui {

/// One game's part of the window: its picture, and the ways to play it. Each keeps its own game, so
/// switching between them loses nothing.
struct Panel {
    /// For the navigation and the home page.
    void (*draw_emblem)(const Painter& paint, Rect square) = nullptr;
    std::vector<std::string_view> names;
    std::vector<std::unique_ptr<Activity>> activities;
    int current = 0;

    void add(std::string_view name, std::unique_ptr<Activity> activity) {
        names.push_back(name);
        activities.push_back(std::move(activity));
    }
    Activity& base() const { return *activities.at(current); }
    /// What is on show: that activity, or one that is open over it.
    Activity& activity() const { return base().front(); }
    bool has_overlay() const { return &activity() != &base(); }
};

}  // namespace parlour::ui
