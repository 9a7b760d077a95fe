#pragma once

#include <imgui.h>

#include <algorithm>
#include <vector>

#include "platform/input.hpp"
#include "widgets/geometry.hpp"

namespace parlour::ui {

/// Which control has the keyboard. Dear ImGui 1.86 tabs through text fields only, so Parlour keeps
/// the order itself: it is the order in which controls are drawn. Up and Down go by place instead.
class Focus {
public:
    /// Focus is shown once the keyboard has moved it, and hidden again by a click.
    enum class By { Pointer, Keyboard };

    void begin_frame();
    void add_stop(ImGuiID id, Rect place) {
        if (!confined_) stops_.push_back({id, place});
    }
    /// Keeps the keyboard among the stops so far.
    void confine() { confined_ = true; }
    /// Forgets the stops so far, which a dialog has covered.
    void trap() {
        stops_.clear();
        confined_ = false;
    }

    void move_to(ImGuiID id, By by);
    void clear() { move_to(0, By::Pointer); }
    /// Tab and the arrows, when no control wanted them.
    void navigate(platform::KeyPress press);

    bool holds(ImGuiID id) const { return id_ == id; }
    /// Whether it is on one of the stops so far.
    bool is_on_a_stop() const { return std::ranges::count(stops_, id_, &Stop::id) > 0; }
    bool visible() const { return by_ == By::Keyboard; }
    bool shows(ImGuiID id) const { return visible() && holds(id); }
    /// True for the one frame after the keyboard has brought the focus here.
    bool just_reached(ImGuiID id) const { return arrived_ && shows(id); }

private:
    struct Stop {
        ImGuiID id = 0;
        Rect place;
    };

    /// The nearest stop straight above or below, if there is one.
    const Stop* nearest_in_column(const Stop& from, bool above) const;

    std::vector<Stop> stops_;
    ImGuiID id_ = 0;
    By by_ = By::Pointer;
    bool confined_ = false;
    bool arriving_ = false;
    bool arrived_ = false;
};

}  // namespace parlour::ui
