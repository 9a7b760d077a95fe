#pragma once

#include <imgui.h>

#include <algorithm>
#include <vector>

#include "platform/input.hpp"
#include "widgets/geometry.hpp"

namespace parlour::ui {

/// Tracks which control has the keyboard. Dear ImGui 1.86 tabs only through text fields, so Parlour
/// keeps its own list of Tab stops, in the order in which the controls are drawn. Up and Down go by
/// position instead.
class Focus {
public:
    /// Focus is shown once the keyboard has moved it, and hidden again by a click.
    enum class By { Pointer, Keyboard };

    void begin_frame();
    void add_stop(ImGuiID id, Rect place) {
        if (!confined_) stops_.push_back({id, place});
    }
    /// Ignores any stop that is added later in this frame, so the focus cannot move to it.
    void ignore_later_stops() { confined_ = true; }
    /// Forgets the stops added so far. Call this when a dialog covers their controls.
    void clear_stops() {
        stops_.clear();
        confined_ = false;
    }

    void move_to(ImGuiID id, By by);
    void clear() { move_to(0, By::Pointer); }
    /// Moves the focus for Tab or an arrow, or clears it for Esc. Pass only a key that no control
    /// took.
    void navigate(platform::KeyPress press);

    bool holds(ImGuiID id) const { return id_ == id; }
    /// Returns whether the focus is on one of the stops added so far in this frame.
    bool is_on_a_stop() const { return std::ranges::count(stops_, id_, &Stop::id) > 0; }
    bool visible() const { return by_ == By::Keyboard; }
    bool shows(ImGuiID id) const { return visible() && holds(id); }
    /// Returns true for the one frame after the keyboard has moved the focus to `id`.
    bool just_reached(ImGuiID id) const { return arrived_ && shows(id); }

private:
    struct Stop {
        ImGuiID id = 0;
        Rect place;
    };

    /// Returns the nearest stop straight above or below `from`, or null.
    const Stop* nearest_in_column(const Stop& from, bool above) const;

    std::vector<Stop> stops_;
    ImGuiID id_ = 0;
    By by_ = By::Pointer;
    bool confined_ = false;
    bool arriving_ = false;
    bool arrived_ = false;
};

}  // namespace parlour::ui
