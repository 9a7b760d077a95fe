#pragma once

#include <optional>

#include "platform/input.hpp"

namespace parlour::desktop {

/// Turns GLFW's key code, the key's label (or null) and the modifier bits into a press.
std::optional<platform::KeyPress> translate_key(int code, const char* label, int modifiers);

}  // namespace parlour::desktop
