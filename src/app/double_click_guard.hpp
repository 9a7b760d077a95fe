#pragma once

#include <optional>
#include <vector>

#include "platform/input.hpp"
#include "widgets/scene.hpp"

namespace parlour::ui {

/// Drops the second click or tap of a pair, if the first put something else under the pointer.
class DoubleClickGuard {
public:
    struct Screen {
        const Scene& scene;
        int number = 0;  ///< This changes whenever the player goes to another screen.
        float pixels_per_point = 1;
    };

    /// Returns false if the event should be dropped. `screen` is as it was before the event.
    bool lets_through(const platform::Event& event, double seconds, const Screen& screen);

private:
    struct Click {
        Point place;
        double seconds = 0;
        int screen = 0;
        std::vector<Scene::Item> controls;  ///< These were within a finger's reach of the place.
    };

    bool lands_on_something_new(double seconds, const Screen& screen) const;

    Point pointer_;
    std::optional<Click> last_;
    bool dropping_ = false;
};

}  // namespace parlour::ui
