#pragma once

#include <optional>

#include "widgets/painter.hpp"

namespace parlour::ui {

/// The secret colour with a rectangular ring of the guess on it. Margin, ring and hole are each a
/// fifth of the canvas, which is trimmed to a multiple of five pixels to make that exact.
void draw_canvas(const Painter& paint, Rect area, Rgb secret, std::optional<Rgb> ring);

}  // namespace parlour::ui
