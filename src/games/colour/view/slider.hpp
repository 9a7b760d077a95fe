#pragma once

#include <optional>
#include <vector>

#include "base/numbers.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

struct Slider {
    Id id;
    std::string_view name;
    int value = 0;
    int top = 255;
    std::vector<Rgb> track;     ///< Evenly spaced colours, from left to right.
    std::optional<Range> open;  ///< Bracketed on the track.
};

/// Gives the value that the pointer, the wheel or a key asks for.
std::optional<int> draw_slider(Ui& ui, Rect rect, const Slider& slider);

}  // namespace parlour::ui
