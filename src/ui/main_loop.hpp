#pragma once

#include "ui/launch.hpp"

namespace parlour::ui {

/// Opens the window and returns when it is closed.
void run_window(const Launch& launch);

}  // namespace parlour::ui
