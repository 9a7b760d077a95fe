#pragma once

#include <optional>
#include <vector>

#include "base/numbers.hpp"
#include "widgets/ui.hpp"

namespace parlour::ui {

/// Describes one of the mixer's sliders, which runs from 0 to `top`.
struct Slider {
    Id id;
    std::string_view name;
    int value = 0;
    int top = 255;
    std::vector<Rgb> track;  ///< These colours are spaced evenly from left to right.
    /// These values are still possible, and are bracketed on the track.
    std::optional<Range> open;
};

/// Returns the value that the pointer, the wheel or a key asks for, if any.
std::optional<int> draw_slider(Ui& ui, Rect rect, const Slider& slider);

}  // namespace parlour::ui
