#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/input.hpp"
#include "ui/kit/geometry.hpp"

namespace parlour::ui {

/// Which control has the keyboard. Dear ImGui 1.86 tabs through text fields only, so Parlour keeps
/// the order itself: it is the order in which controls are drawn. Up and Down go by place instead.
class Focus {
public:
    /// Focus is shown once the keyboard has moved it, and hidden again by a click.
    enum class By { Pointer, Keyboard };

    void begin_frame();
    void add_stop(std::string_view name, Rect place) {
        stops_.push_back({std::string{name}, place});
    }
    /// Forgets the stops so far, which a dialog has covered.
    void trap() { stops_.clear(); }

    void move_to(std::string_view name, By by);
    void clear() { move_to("", By::Pointer); }
    /// Tab and the arrows, when no control wanted them.
    void navigate(platform::KeyPress press);

    const std::string& name() const { return name_; }
    bool holds(std::string_view name) const { return name_ == name; }
    bool visible() const { return by_ == By::Keyboard; }
    bool shows(std::string_view name) const { return visible() && holds(name); }
    /// True for the one frame after the keyboard has brought the focus here.
    bool just_reached(std::string_view name) const { return arrived_ && shows(name); }

private:
    struct Stop {
        std::string name;
        Rect place;
    };

    /// The nearest stop straight above or below, if there is one.
    const Stop* beyond(const Stop& from, bool above) const;

    std::vector<Stop> stops_;
    std::string name_;
    By by_ = By::Pointer;
    bool arriving_ = false;
    bool arrived_ = false;
};

}  // namespace parlour::ui
