#pragma once

#include <optional>

#include "platform/input.hpp"

namespace parlour::desktop {

/// Turns GLFW's key code, the key's label (or null) and the modifier bits into a press.
std::optional<platform::KeyPress> translate_key(int code, const char* label, int modifiers);

/// Corrects GLFW's code for a key that the keyboard's layout or options turn into another: Escape
/// on Caps Lock, say, or a plus that needs Shift. GLFW knows keys only by their positions.
int apply_keyboard_layout(int code, int scancode, int modifiers);

}  // namespace parlour::desktop
