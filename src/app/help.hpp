#pragma once

#include "view/dialog.hpp"
#include "view/frame_content.hpp"

namespace parlour::ui {

/// Makes a dialog that gives the rules, if there are any, and the keys.
std::unique_ptr<Dialog> make_help_dialog(std::string_view title, Help help, int game_count);

}  // namespace parlour::ui
