#pragma once

#include "platform/host.hpp"
#include "widgets/theme.hpp"

namespace parlour::ui {

struct ScreenFit {
    Layout layout = Layout::Wide;
    float scale = 1;  ///< Pixels to a point.
};

/// The zoom is in per cent. It counts as far as the layout has room.
ScreenFit fit_to(const platform::Display& display, int zoom);

}  // namespace parlour::ui
