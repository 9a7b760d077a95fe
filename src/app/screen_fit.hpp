#pragma once

#include "platform/host.hpp"
#include "widgets/theme.hpp"

namespace parlour::ui {

struct ScreenFit {
    Layout layout = Layout::Wide;
    float scale = 1;  ///< This is the number of pixels in a point.
};

/// Chooses a layout and a scale. `zoom` is in per cent, and is limited by the room that the layout
/// needs.
ScreenFit fit_to(const platform::Display& display, int zoom);

}  // namespace parlour::ui
