#pragma once

#include "platform/host.hpp"
#include "widgets/scene.hpp"

namespace parlour::testing {

/// Nothing in sight is cut short or leaves the window, no two texts overlap, no two controls do,
/// and no two controls share an id.
void check_layout(const ui::Scene& scene, platform::PixelSize size);

}  // namespace parlour::testing
